# llama-cpp-python always builds llama.cpp's "common" library, which is slow to compile and never loaded.
set(LLAMA_BUILD_COMMON OFF)
