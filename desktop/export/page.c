/* Fills in the kit's page.html, where {{WORD}} stands for a part. Braces within a part stay. */
#include <stdlib.h>
#include <string.h>

#include "desktop/export/job.h"

/* Last, since it defines FAR. */
#include <zlib.h>

static void write_escaped(FILE *out, const char *text)
{
    for (; *text; text++)
        fprintf(out, strchr("<>&\"'", *text) ? "&#%d;" : "%c", *text);
}

static void write_base64(FILE *out, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            fputc(at + i <= size ? digits[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

/* Deflated first, since base64 hides from a server's own compression what it would have found. */
static bool write_packed(cb_export_job *job, FILE *out, const char *name)
{
    size_t size;
    uint8_t *bytes = cb_export_read(job, job->work, name, &size);
    if (!bytes)
        return false;
    uLongf packed_size = compressBound(size);
    uint8_t *packed = malloc(packed_size);
    const bool is_packed =
        packed && compress2(packed, &packed_size, bytes, size, Z_BEST_COMPRESSION) == Z_OK;
    if (is_packed)
        write_base64(out, packed, packed_size);
    free(packed);
    free(bytes);
    return is_packed || cb_refuse(job->problem, "out of memory");
}

static bool write_favicon(cb_export_job *job, FILE *out)
{
    cb_pile icon = {0};
    if (!(icon.file = open_memstream(&icon.bytes, &icon.size)))
        return cb_refuse(job->problem, "out of memory");
    if (job->has_icon)
        cb_export_write_icon(job, icon.file, (const int[]){32}, 1);
    if (fclose(icon.file) == 0)
        write_base64(out, (const uint8_t *)icon.bytes, icon.size);
    free(icon.bytes);
    return true;
}

/* Any other word is a file of the kit's. */
static bool write_part(cb_export_job *job, FILE *out, const char *word)
{
    if (strcmp(word, "phone.wasm") == 0 || strcmp(word, "bundle") == 0)
        return write_packed(job, out, word);
    if (strcmp(word, "icon") == 0)
        return write_favicon(job, out);
    const char *text = strcmp(word, "name") == 0        ? cb_plugin_name(&job->plugin)
                       : strcmp(word, "save_name") == 0 ? job->save_name
                       : strcmp(word, "notices") == 0   ? job->notices.bytes
                                                        : NULL;
    if (text) {
        write_escaped(out, text);
        return true;
    }
    size_t size;
    uint8_t *code = cb_export_read(job, job->kit, word, &size);
    if (code)
        fwrite(code, 1, size, out);
    free(code);
    return code != NULL;
}

bool cb_export_write_page(cb_export_job *job)
{
    size_t size;
    char *page = (char *)cb_export_read(job, job->kit, "page.html", &size), *rest = page;
    FILE *out = page ? cb_export_create(job, "result") : NULL;
    bool is_fine = out != NULL;
    for (char *start, *end; is_fine && (start = strstr(rest, "{{")) && (end = strstr(start, "}}"));
         rest = end + 2) {
        fwrite(rest, 1, (size_t)(start - rest), out);
        *end = '\0';
        is_fine = write_part(job, out, start + 2);
    }
    if (is_fine)
        fputs(rest, out);
    else if (out)
        fclose(out);
    free(page);
    return is_fine && cb_export_close(job, out);
}
