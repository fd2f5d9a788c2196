// What the sanitizers are not to report. Fontconfig keeps what it reads at start-up behind offsets, which look like
// leaks. RDKit loses the bond or conformer that it is working on when a molfile turns out to be corrupt.

#ifdef __SANITIZE_ADDRESS__
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
    return "leak:libfontconfig.so\nleak:ParseMolBlockBonds\nleak:FileParserUtils::ParseV*CTAB\nleak:"
           "makeBondIsInRingQuery\n";
}
#endif

#ifdef __SANITIZE_THREAD__ // Qt is not built for it, so it cannot see the locks inside Qt.
extern "C" [[gnu::visibility("default")]] const char* __tsan_default_options() {
    return "ignore_noninstrumented_modules=1";
}
#endif
