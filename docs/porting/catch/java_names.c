/* What each function was in Java, for the reports of exceptions. */
#include "classes.h"
#include "Apple.h"
#include "Catch.h"
#include "Field.h"

#undef WAS
#define WAS(function, name) {METHOD(function), #function, name}

const midp_method java_names[] = {WAS(Apple_new, "Apple.<init>"), WAS(Apple_drop, "Apple.drop"),
        WAS(Apple_initialize, "Apple.<clinit>"), WAS(Catch_new, "Catch.<init>"),
        WAS(Catch_start_app, "Catch.startApp"), WAS(Catch_pause_app, "Catch.pauseApp"),
        WAS(Catch_destroy_app, "Catch.destroyApp"), WAS(Field_new, "Field.<init>"),
        WAS(Field_run, "Field.run"), WAS(Field_fall, "Field.fall"), WAS(Field_paint, "Field.paint"),
        WAS(Field_key_pressed, "Field.keyPressed"),
        WAS(Field_command_action, "Field.commandAction"), {NULL, NULL, NULL}};
