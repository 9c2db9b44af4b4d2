// The files of which a flow's HTML report is made, as part of the program.
#ifndef FACET_REPORT_PAGE_H
#define FACET_REPORT_PAGE_H

/// Each ends in a NUL.
typedef struct {
  const unsigned char *_Nonnull markup;
  const unsigned char *_Nonnull style;
  const unsigned char *_Nonnull script;
} facet_report_files;

facet_report_files facet_report_page(void);

#endif
