# Built by test/real/stand_in_interfaces.py, and used from the build tree, whose RPATHs are set.
cmake_minimum_required(VERSION 3.21)
project(hri_msgs C CXX)

foreach(package ament_cmake rosidl_cmake rosidl_generator_c rosidl_typesupport_fastrtps_c
    rosidl_typesupport_introspection_c rosidl_typesupport_c rosidl_generator_py
    std_msgs service_msgs action_msgs)
  find_package(${package} REQUIRED)
endforeach()

# rclpy uses only the C typesupports, and the C++ ones are the slowest to compile.
list(FILTER AMENT_EXTENSIONS_rosidl_generate_idl_interfaces EXCLUDE REGEX "_cpp:")

rosidl_generate_interfaces(hri_msgs
  msg/Audio.msg msg/Expression.msg msg/IdsList.msg msg/LiveSpeech.msg srv/Say.srv action/Say.action
  DEPENDENCIES std_msgs
  SKIP_INSTALL)

# Fast DDS opens these two by bare name, which needs LD_LIBRARY_PATH unless they are already loaded.
target_link_options(hri_msgs_s__rosidl_typesupport_c PRIVATE LINKER:--no-as-needed)
target_link_libraries(hri_msgs_s__rosidl_typesupport_c PRIVATE
  hri_msgs__rosidl_typesupport_fastrtps_c hri_msgs__rosidl_typesupport_introspection_c)

# The wheels name their build machine's Python headers, and CMake refuses a missing folder.
get_directory_property(imported IMPORTED_TARGETS)
list(FILTER imported INCLUDE REGEX "__rosidl_generator_py$")
foreach(target ${imported})
  set_property(TARGET ${target} PROPERTY INTERFACE_INCLUDE_DIRECTORIES "")
endforeach()
