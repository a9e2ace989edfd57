#include "translator/translator.h"

bool cb_translate(const cb_translation_request *request, cb_translation *translation,
                  cb_problem *problem)
{
    *translation = (cb_translation){0};
    return cb_refuse(problem, "%s: cannot be translated", request->path);
}
