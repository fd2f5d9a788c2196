include(GoogleTest)

# add_tests(NAME FOLDERS ... LINK ... PRECOMPILE ...): one test program from whole folders.
function(add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 tests "" "" "FOLDERS;LINK;PRECOMPILE")
  list(TRANSFORM tests_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${tests_FOLDERS})
  add_executable(${name} ${sources} ${PROJECT_SOURCE_DIR}/cmake/leak_suppressions.cpp)
  target_link_libraries(${name} PRIVATE GTest::gmock test_support ${tests_LINK})
  target_compile_options(${name} PRIVATE -O0) # The code under test is optimised; the tests compile faster without.
  target_precompile_headers(${name} PRIVATE <gmock/gmock.h> <random> ${tests_PRECOMPILE})
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
    PROPERTIES TIMEOUT 300 ENVIRONMENT OMP_NUM_THREADS=1)
endfunction()

add_library(test_support STATIC support/files.cpp)
target_link_libraries(test_support PUBLIC base ZLIB::ZLIB)
target_compile_definitions(test_support PRIVATE BARRIERLAB_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")

add_tests(core_tests FOLDERS core LINK core quantum RDKit::SmilesParse GTest::gtest_main PRECOMPILE <QtCore> <Eigen/Dense>)
add_tests(window_tests FOLDERS widgets app LINK app Qt6::Network Qt6::Test PRECOMPILE <QtWidgets> <QtTest>)
add_dependencies(window_tests barrierlab)
add_tests(stress_tests FOLDERS stress LINK app Qt6::Test)
target_sources(stress_tests PRIVATE widgets/main.cpp)

# Each file in benchmarks/ is a program, built only with the target "benchmarks".
add_custom_target(benchmarks)
file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  add_executable(${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(${name} PRIVATE app Qt6::Test RDKit::SmilesParse)
  add_dependencies(benchmarks ${name})
endforeach()
