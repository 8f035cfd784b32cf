cmake_minimum_required(VERSION 3.16)
project(patrol CXX)

find_package(snisnet 1.1 REQUIRED)

add_executable(patrol patrol.cpp)
target_compile_features(patrol PRIVATE cxx_std_17)
target_link_libraries(patrol PRIVATE snisnet::shared) # or snisnet::static
