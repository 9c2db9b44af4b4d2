// The files of the browser's page, as part of the program.
#ifndef FACET_WEB_PAGE_H
#define FACET_WEB_PAGE_H

typedef struct {
  /// Its name in `Files`.
  const char *_Nonnull path;
  /// It ends in a NUL.
  const unsigned char *_Nonnull text;
} facet_web_page_file;

const facet_web_page_file *_Nonnull facet_web_page_files(long *_Nonnull count);

#endif
