# llama-cpp-python always builds llama.cpp's "common" library, which is slow to compile and never loaded.
set(LLAMA_BUILD_COMMON OFF)
# The arithmetic is all in ggml, which stays at -O3. libllama only plans it, and is most of the compiling.
cmake_language(DEFER CALL target_compile_options llama PRIVATE -O1)
