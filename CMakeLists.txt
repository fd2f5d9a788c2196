cmake_minimum_required(VERSION 3.30)
project(BarrierLab VERSION 1.0.0 LANGUAGES CXX)

include(cmake/toolchain.cmake)
include(cmake/dependencies.cmake)

# What each part links is what it may use: app -> widgets -> core, never back.
add_part(base FOLDERS core/base core/io
  PUBLIC Qt6::Core TBB::tbb
  PRIVATE libzip::zip ZLIB::ZLIB
  PRECOMPILE <QtCore>)
add_part(chem FOLDERS core/chem
  PUBLIC base
  PRIVATE RDKit::SmilesParse RDKit::SubstructMatch RDKit::Depictor RDKit::MolDraw2D RDKit::FileParsers
    RDKit::Fingerprints RDKit::PartialCharges RDKit::DistGeomHelpers RDKit::ForceFieldHelpers RDKit::FreeSASALib
  PRECOMPILE <QCoreApplication> <QStringList> <GraphMol/RDKitBase.h>)
add_part(learn FOLDERS core/learn
  PUBLIC base Eigen3::Eigen LAPACK::LAPACK
  PRIVATE NLopt::nlopt libsvm
  PRECOMPILE <QCoreApplication> <Eigen/Dense>)
target_compile_definitions(learn PUBLIC EIGEN_USE_BLAS EIGEN_USE_LAPACKE)
add_part(quantum FOLDERS core/quantum
  PUBLIC chem Eigen3::Eigen LAPACK::LAPACK
  PRIVATE PkgConfig::tblite
  PRECOMPILE <QCoreApplication> <QJsonObject> <Eigen/Dense>)
target_compile_definitions(quantum PUBLIC EIGEN_USE_BLAS EIGEN_USE_LAPACKE)
add_part(core FOLDERS core/project core/compute core/analysis core/figure core/study core/report
  PUBLIC base chem learn
  PRECOMPILE <QtCore>)

add_part(plot FOLDERS widgets/plot widgets/print QOBJECTS
  PUBLIC core Qt6::Widgets
  PRIVATE Qt6::Charts Qt6::Svg
  PRECOMPILE <QtWidgets>)
add_part(widgets FOLDERS widgets/document widgets/controls widgets/molecule widgets/panels widgets/figures
  widgets/scene QOBJECTS
  PUBLIC plot Qt6::Svg
  PRECOMPILE <QtWidgets>)
add_part(app FOLDERS app QOBJECTS
  PUBLIC widgets
  PRIVATE CLI11::CLI11 Qt6::Network
  PRECOMPILE <QtWidgets>)
target_compile_definitions(app PRIVATE BARRIERLAB_VERSION="${PROJECT_VERSION}")
file(GLOB_RECURSE resources CONFIGURE_DEPENDS resources/*)
qt_add_resources(app resources PREFIX / BASE resources FILES ${resources})

# The manual and the translations, Qt's own among them, are part of the program.
file(GLOB_RECURSE manual CONFIGURE_DEPENDS docs/*)
qt_add_resources(app manual PREFIX / BASE . FILES README.md ${manual})
foreach(language de zh_CN)
  qt_add_translation(ours translations/barrierlab_${language}.ts OPTIONS -silent)
  configure_file(${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_${language}.qm . COPYONLY)
  list(APPEND catalogues ${ours} ${PROJECT_BINARY_DIR}/qtbase_${language}.qm)
  unset(ours)
endforeach()
qt_add_resources(app catalogues PREFIX /translations BASE ${PROJECT_BINARY_DIR} FILES ${catalogues})

# VTK is slow to load, so it is kept in a module that the first 3D view loads from ../lib/barrierlab.
add_library(scene_module MODULE widgets/scene/module/main.cpp)
target_include_directories(scene_module PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(scene_module PRIVATE Qt6::Gui VTK::RenderingOpenGL2)
vtk_module_autoinit(TARGETS scene_module MODULES VTK::RenderingOpenGL2)
set_target_properties(scene_module PROPERTIES PREFIX "" SUFFIX .so
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/barrierlab)

# Quantum chemistry runs in processes of its own, so that a crash or a hang costs one calculation.
add_executable(barrierlab-worker core/quantum/main.cpp)
target_link_libraries(barrierlab-worker PRIVATE quantum)
set_target_properties(barrierlab-worker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/barrierlab)

add_executable(barrierlab app/main.cpp cmake/leak_suppressions.cpp)
target_link_libraries(barrierlab PRIVATE app)
add_dependencies(barrierlab scene_module barrierlab-worker)

include(cmake/install.cmake)

enable_testing()
add_subdirectory(tests)
