#ifndef TEXT_H
#define TEXT_H

// Cuts the white space off both ends, in place.
char *text_trim(char *text);

#endif
