/*
 * The cards of the panel that only show: each reads the runtime as it stands, and changes nothing.
 */
#ifndef CB_INSPECTOR_CHARTS_H
#define CB_INSPECTOR_CHARTS_H

#include "desktop/inspector/widgets.h"

void cb_chart_lifecycle(const cb_easel *easel, cb_area area);
void cb_chart_timeline(const cb_easel *easel, cb_area area);
void cb_chart_threads(const cb_easel *easel, cb_area area);
void cb_chart_objects(const cb_easel *easel, cb_area area);
void cb_chart_refusal(const cb_easel *easel, cb_area area);

#endif
