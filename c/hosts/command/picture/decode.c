#include "hosts/command/picture/decode.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>
#include <png.h>

#include "base/job.h"
#include "base/text.h"
#include "hosts/command/picture/exif.h"

// A progressive JPEG has about ten scans. Each is a pass over the picture, however few its bytes.
enum { PIXEL_BYTES = 4, MOST_SCANS = 200 };

// All that must survive the jump by which either library reports an error.
typedef struct {
    WayoutJob *job;
    WayoutText file;
    size_t offset;
    jmp_buf escape;
    int32_t width, height;
    uint8_t *bytes;
    ExifTurn turn;
} Decoding;

// The signature is a literal, and may have zeros in it.
#define HAS_AT(file, offset, signature) holds_at(file, offset, signature, sizeof(signature) - 1)

static bool holds_at(WayoutText file, size_t offset, const char *bytes, size_t count) {
    return file.size >= offset + count && memcmp(file.data + offset, bytes, count) == 0;
}

static bool is_png(WayoutText file) {
    return HAS_AT(file, 0, "\x89PNG");
}

static bool is_jpeg(WayoutText file) {
    return HAS_AT(file, 0, "\xFF\xD8\xFF");
}

// The name of a format that is recognised only to say so, or NULL.
static const char *other_format(WayoutText file) {
    if (HAS_AT(file, 0, "GIF87a") || HAS_AT(file, 0, "GIF89a"))
        return "GIF";
    if (HAS_AT(file, 0, "RIFF") && HAS_AT(file, 8, "WEBP"))
        return "WebP";
    if (HAS_AT(file, 0, "BM") && HAS_AT(file, 6, "\0\0\0\0"))
        return "BMP";
    if (HAS_AT(file, 0, "II*\0") || HAS_AT(file, 0, "MM\0*"))
        return "TIFF";
    if (HAS_AT(file, 0, "\0") && HAS_AT(file, 4, "ftyp"))
        return HAS_AT(file, 8, "avi") ? "AVIF" : "HEIC";
    return NULL;
}

bool is_picture(WayoutText file) {
    return is_png(file) || is_jpeg(file) || other_format(file);
}

_Noreturn static void give_up(Decoding *decoding, const char *fault) {
    job_set_error(decoding->job, "bad-picture", NO_PLACE,
                  "The %s file is cut short or damaged (%s). Save or download it again.",
                  is_png(decoding->file) ? "PNG" : "JPEG", fault);
    longjmp(decoding->escape, 1);
}

static void make_room(Decoding *decoding, uint32_t width, uint32_t height) {
    if (job_admit_picture(decoding->job, width, height) != WAYOUT_OK)
        longjmp(decoding->escape, 1);
    decoding->width = (int32_t)width;
    decoding->height = (int32_t)height;
    decoding->bytes = malloc((size_t)width * height * PIXEL_BYTES);
    if (!decoding->bytes) {
        job_set_out_of_memory(decoding->job);
        longjmp(decoding->escape, 1);
    }
}

static uint8_t *row_of(const Decoding *decoding, size_t row) {
    return decoding->bytes + row * (size_t)decoding->width * PIXEL_BYTES;
}

static void on_png_error(png_structp png, png_const_charp message) {
    give_up(png_get_error_ptr(png), message);
}

static void on_png_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void on_png_read(png_structp png, png_bytep bytes, size_t count) {
    Decoding *decoding = png_get_io_ptr(png);
    if (count > decoding->file.size - decoding->offset)
        give_up(decoding, "it ends early");
    memcpy(bytes, decoding->file.data + decoding->offset, count);
    decoding->offset += count;
}

static bool read_png(Decoding *decoding, png_structp png, png_infop info) {
    if (setjmp(decoding->escape))
        return false;
    png_set_read_fn(png, decoding, on_png_read);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    make_room(decoding, png_get_image_width(png, info), png_get_image_height(png, info));
    png_bytep exif;
    png_uint_32 size;
    if (png_get_eXIf_1(png, info, &size, &exif))
        decoding->turn = exif_turn((WayoutText){(const char *)exif, size});
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (size_t row = 0; row < (size_t)decoding->height; row++)
            png_read_row(png, row_of(decoding, row), NULL);
    return true;
}

static bool decode_png(Decoding *decoding) {
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, decoding, on_png_error, on_png_warning);
    png_infop info = png_create_info_struct(png);
    if (!info)
        job_set_out_of_memory(decoding->job);
    bool done = info && read_png(decoding, png, info);
    png_destroy_read_struct(&png, &info, NULL);
    return done;
}

static void on_jpeg_error(j_common_ptr jpeg) {
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    give_up(jpeg->client_data, message);
}

// The library only warns of missing data, and paints it grey. Walls may have been there. A file
// that lacks only its end marker misses none, but with arithmetic coding that cannot be told.
static void on_jpeg_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    bool may_be_whole = code == JWRN_JPEG_EOF && !((j_decompress_ptr)jpeg)->arith_code;
    if (level < 0 && !may_be_whole && code != JWRN_EXTRANEOUS_DATA && code != JWRN_JFIF_MAJOR &&
        code != JWRN_ADOBE_XFORM && code != JWRN_NOT_SEQUENTIAL)
        on_jpeg_error(jpeg);
}

static void on_jpeg_progress(j_common_ptr jpeg) {
    if (((j_decompress_ptr)jpeg)->input_scan_number > MOST_SCANS)
        give_up(jpeg->client_data, "it has too many scans");
}

// A printer's JPEG holds how much light each of its four inks lets through.
static void mix_inks(uint8_t *row, int32_t width) {
    for (; width > 0; width--, row += PIXEL_BYTES) {
        for (int channel = 0; channel < 3; channel++)
            row[channel] = (uint8_t)(row[channel] * row[3] / UINT8_MAX);
        row[3] = UINT8_MAX;
    }
}

// An editor may add a second Exif segment. Browsers follow the first.
static ExifTurn turn_of_jpeg(j_decompress_ptr jpeg) {
    for (jpeg_saved_marker_ptr marker = jpeg->marker_list; marker; marker = marker->next) {
        WayoutText data = {(const char *)marker->data, marker->data_length};
        if (HAS_AT(data, 0, "Exif\0\0"))
            return exif_turn(text_slice(data, sizeof "Exif\0", data.size));
    }
    return (ExifTurn){0};
}

static bool read_jpeg(Decoding *decoding, j_decompress_ptr jpeg, struct jpeg_progress_mgr *watch) {
    if (setjmp(decoding->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg->progress = watch;
    jpeg_mem_src(jpeg, (const uint8_t *)decoding->file.data, decoding->file.size);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, UINT16_MAX);
    jpeg_read_header(jpeg, TRUE);
    make_room(decoding, jpeg->image_width, jpeg->image_height);
    decoding->turn = turn_of_jpeg(jpeg);
    bool inks = jpeg->out_color_space == JCS_CMYK;
    jpeg->out_color_space = inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        uint8_t *row = row_of(decoding, jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
        if (inks)
            mix_inks(row, decoding->width);
    }
    return true;
}

static bool decode_jpeg(Decoding *decoding) {
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr watch = {.progress_monitor = on_jpeg_progress};
    struct jpeg_decompress_struct jpeg = {.err = jpeg_std_error(&errors), .client_data = decoding};
    errors.error_exit = on_jpeg_error;
    errors.emit_message = on_jpeg_message;
    bool done = read_jpeg(decoding, &jpeg, &watch);
    jpeg_destroy_decompress(&jpeg);
    return done;
}

WayoutStatus decode_picture(WayoutJob *job, WayoutText file, WayoutPixels *pixels) {
    if (other_format(file))
        return JOB_REFUSE(job, "bad-picture", NO_PLACE,
                          "The picture is in %s format; the command reads PNG and JPEG. Save it as "
                          "JPEG or PNG.",
                          other_format(file));
    if (file.size > WAYOUT_MAX_TEXT_BYTES)
        return JOB_REFUSE(job, "too-large", NO_PLACE,
                          "The picture's file is longer than the limit of %d MiB.",
                          WAYOUT_MAX_TEXT_BYTES >> 20);
    Decoding decoding = {.job = job, .file = file};
    if (!(is_png(file) ? decode_png : decode_jpeg)(&decoding)) {
        free(decoding.bytes);
        return WAYOUT_BAD_INPUT;
    }
    *pixels = (WayoutPixels){decoding.width, decoding.height, decoding.bytes};
    if (!decoding.turn.transposed && !decoding.turn.mirrored && !decoding.turn.upended)
        return WAYOUT_OK;
    *pixels = turn_upright(*pixels, decoding.turn);
    free(decoding.bytes);
    if (!pixels->bytes)
        job_set_out_of_memory(job);
    return pixels->bytes ? WAYOUT_OK : WAYOUT_OUT_OF_MEMORY;
}

void free_picture(WayoutPixels *pixels) {
    free((void *)pixels->bytes);
    *pixels = (WayoutPixels){0};
}
