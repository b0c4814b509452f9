cmake_minimum_required(VERSION 3.20)
project(tolls CXX)
set(CMAKE_WINDOWS_EXPORT_ALL_SYMBOLS ON)

add_library(rates SHARED src/rates.cpp)

add_library(tolls SHARED src/tolls.cpp)
target_compile_features(tolls PUBLIC cxx_std_17)
target_include_directories(tolls PUBLIC include)
# The layout of Ledger depends on this, so every user of the header needs it.
target_compile_definitions(tolls PUBLIC TOLLS_HISTORY=16)
target_link_libraries(tolls PRIVATE rates)
