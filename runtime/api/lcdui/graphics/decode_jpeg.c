#include "api/lcdui/graphics/decode.h"
#include "config.h"

#if HAVE_JPEG

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include "raster/colour.h"

/* Each scan of a progressive file passes over the whole picture; real ones have about ten. */
enum { MAX_SCANS = 100 };

typedef struct {
    struct jpeg_decompress_struct jpeg; /* first, so that libjpeg's pointer is also ours */
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    cb_problem *problem;
} decoder;

static void give_up(j_common_ptr jpeg)
{
    decoder *self = (decoder *)jpeg;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    cb_refuse(self->problem, "broken JPEG: %s", message);
    longjmp(self->escape, 1);
}

static void ignore_warning(j_common_ptr jpeg)
{
    (void)jpeg;
}

static void limit_scans(j_common_ptr jpeg)
{
    decoder *self = (decoder *)jpeg;
    if (self->jpeg.input_scan_number > MAX_SCANS) {
        cb_refuse(self->problem, "the JPEG has more than %d scans", MAX_SCANS);
        longjmp(self->escape, 1);
    }
}

/* Widens a row of RGB bytes to pixels in place. It starts at the end, to overwrite none unread. */
static void widen_row(uint32_t *row, int width)
{
    for (int x = width - 1; x >= 0; x--) {
        const uint8_t *rgb = (const uint8_t *)row + 3 * x;
        row[x] = CB_ALPHA_MASK | rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    }
}

/* Turns a row of CMYK bytes into pixels. Adobe's programs invert them: 0 is full ink. */
static void convert_cmyk_row(uint32_t *row, int width, bool is_inverted)
{
    for (int x = 0; x < width; x++) {
        const uint8_t *inks = (const uint8_t *)&row[x];
        const unsigned flip = is_inverted ? 0 : 255, light = inks[3] ^ flip;
        uint32_t pixel = 0xff;
        for (int i = 0; i < 3; i++)
            pixel = pixel << 8 | ((inks[i] ^ flip) * light + 127) / 255;
        row[x] = pixel;
    }
}

static bool decode(decoder *self, const uint8_t *bytes, size_t size, cb_surface *picture)
{
    struct jpeg_decompress_struct *jpeg = &self->jpeg;
    if (setjmp(self->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = &self->progress;
    jpeg_mem_src(jpeg, bytes, size);
    jpeg_read_header(jpeg, TRUE);
    if (!cb_decode_allocate(picture, jpeg->image_width, jpeg->image_height, self->problem))
        return false;
    jpeg->out_color_space = jpeg->num_components == 4 ? JCS_CMYK : JCS_RGB;
    jpeg->dct_method = JDCT_ISLOW; /* exact integers: the same pixels on every processor */
    jpeg_start_decompress(jpeg);
    for (int y = 0; y < picture->height; y++) {
        uint32_t *row = cb_pixel_at(picture, 0, y);
        jpeg_read_scanlines(jpeg, &(JSAMPROW){(JSAMPROW)row}, 1);
        if (jpeg->out_color_space == JCS_CMYK)
            convert_cmyk_row(row, picture->width, jpeg->saw_Adobe_marker);
        else
            widen_row(row, picture->width);
    }
    return true;
}

bool cb_decode_jpeg(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    decoder self = {.problem = problem, .progress.progress_monitor = limit_scans};
    self.jpeg.err = jpeg_std_error(&self.errors);
    self.errors.error_exit = give_up;
    self.errors.output_message = ignore_warning;
    const bool decoded = decode(&self, bytes, size, picture);
    jpeg_destroy_decompress(&self.jpeg);
    return decoded;
}

#else

bool cb_decode_jpeg(const uint8_t *bytes, size_t size, cb_surface *picture, cb_problem *problem)
{
    (void)bytes, (void)size, (void)picture;
    return cb_refuse(problem, "a JPEG, but candybar was built without libjpeg");
}

#endif
