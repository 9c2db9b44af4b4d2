// The files of the Kotlin runtime, compiled into the program.
#ifndef FACET_KOTLIN_H
#define FACET_KOTLIN_H

/// A file of the Kotlin runtime, and where the generator puts it.
typedef struct {
  const char *_Nonnull path;
  const unsigned char *_Nonnull text;
} facet_kotlin_file;

/// All of the files, and their number.
const facet_kotlin_file *_Nonnull facet_kotlin_files(long *_Nonnull count);

#endif
