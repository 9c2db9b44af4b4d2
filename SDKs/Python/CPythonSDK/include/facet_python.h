// The files of the Python package, compiled into the program.
#ifndef FACET_PYTHON_H
#define FACET_PYTHON_H

/// A file of the package, and its path from a plugin's folder.
typedef struct {
  const char *_Nonnull path;
  const unsigned char *_Nonnull text;
} facet_python_file;

/// All of the files, and their number.
const facet_python_file *_Nonnull facet_python_files(long *_Nonnull count);

#endif
