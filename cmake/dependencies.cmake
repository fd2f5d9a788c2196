# The libraries that packaging/environment.yml installs.

find_package(Qt6 6.8 REQUIRED COMPONENTS Core Widgets Network Svg Charts LinguistTools Test)
find_package(Eigen3 REQUIRED)
find_package(LAPACK REQUIRED)
find_package(TBB REQUIRED)
find_package(NLopt REQUIRED)
find_package(libzip REQUIRED)
find_package(ZLIB REQUIRED)
find_package(CLI11 REQUIRED)
find_package(GTest REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(tblite REQUIRED IMPORTED_TARGET tblite)
find_package(VTK 9.4 REQUIRED COMPONENTS RenderingOpenGL2)

# RDKit's package links Cairo::Cairo without defining it.
find_library(CAIRO_LIBRARY cairo REQUIRED)
add_library(Cairo::Cairo UNKNOWN IMPORTED)
set_target_properties(Cairo::Cairo PROPERTIES IMPORTED_LOCATION ${CAIRO_LIBRARY})
find_package(RDKit REQUIRED)
# It is built with this, which changes the size of RingInfo, and does not say so.
target_compile_definitions(RDKit::GraphMol INTERFACE RDK_USE_URF)

find_library(SVM_LIBRARY svm REQUIRED)
find_path(SVM_INCLUDE_DIR svm.h PATH_SUFFIXES libsvm REQUIRED)
add_library(libsvm UNKNOWN IMPORTED)
set_target_properties(libsvm PROPERTIES
  IMPORTED_LOCATION ${SVM_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${SVM_INCLUDE_DIR})
