/* The real clock, for hosts and front ends. A midlet sees only game time. */
#ifndef CB_FRONTENDS_REAL_TIME_H
#define CB_FRONTENDS_REAL_TIME_H

/* Milliseconds since some moment in the past. It never goes back, even if the date is changed. */
double cb_real_time(void);

#endif
