#ifndef CB_EXPORT_FINGERPRINT_H
#define CB_EXPORT_FINGERPRINT_H

/* A hash of all the sources that go into a kit. A kit with any other hash is refused. */
extern const char cb_fingerprint_of_kits[];

#endif
