#ifndef CB_EXPORT_FINGERPRINT_H
#define CB_EXPORT_FINGERPRINT_H

/* A hash of all the sources that go into a kit. A kit is used only by a program that has its own.
 */
extern const char cb_fingerprint_of_kits[];

#endif
