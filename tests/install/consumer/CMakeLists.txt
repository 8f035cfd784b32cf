cmake_minimum_required(VERSION 3.16)
project(consumer C)

find_package(snisnet REQUIRED)
set(installed_in "${snisnet_DIR}")
find_package(snisnet 1.0 REQUIRED)

foreach(linkage shared static)
  add_executable(${linkage} main.c)
  target_link_libraries(${linkage} PRIVATE snisnet::${linkage})
endforeach()

find_package(snisnet 99 QUIET PATHS "${installed_in}" NO_DEFAULT_PATH)
if(snisnet_FOUND)
  message(FATAL_ERROR "another major version was accepted")
endif()
