cmake_minimum_required(VERSION 3.16)
project(salvage CXX)

find_package(snisnet 1.0 REQUIRED)

add_executable(salvage salvage.cpp)
target_compile_features(salvage PRIVATE cxx_std_17)
target_link_libraries(salvage PRIVATE snisnet::shared) # or snisnet::static
