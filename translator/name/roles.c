/* What the library's methods take, give and are used for, in the words that names are made of. */
#include <string.h>

#include "base/utf8.h"
#include "translator/name/clues.h"
#include "translator/name/names.h"

/*
 * A word for each parameter, or "-" for none. A method that is named without a class may be of any
 * class. Overloads are told apart by the number of words.
 */
static const struct {
    const char *method, *words;
} parameters[] = {
    {"clipRect", "x y width height"},
    {"setClip", "x y width height"},
    {"drawRect", "x y width height"},
    {"fillRect", "x y width height"},
    {"repaint", "x y width height"},
    {"flushGraphics", "x y width height"},
    {"setViewWindow", "x y width height"},
    {"defineCollisionRectangle", "x y width height"},
    {"drawRoundRect", "x y width height arc_width arc_height"},
    {"fillRoundRect", "x y width height arc_width arc_height"},
    {"drawArc", "x y width height start_angle angle"},
    {"fillArc", "x y width height start_angle angle"},
    {"drawLine", "x y x y"},
    {"fillTriangle", "x y x y x y"},
    {"fillTriangle", "x y x y x y color"},
    {"drawTriangle", "x y x y x y color"},
    {"fillPolygon", "x offset y offset count color"},
    {"drawPolygon", "x offset y offset count color"},
    {"copyArea", "source_x source_y width height x y anchor"},
    {"drawChar", "- x y anchor"},
    {"drawChars", "- offset length x y anchor"},
    {"drawString", "text x y anchor"},
    {"drawSubstring", "text offset length x y anchor"},
    {"drawImage", "- x y anchor"},
    {"drawImage", "- x y anchor manipulation"},
    {"drawRegion", "- source_x source_y width height transform x y anchor"},
    {"drawRGB", "pixels offset stride x y width height has_alpha"},
    {"drawPixels", "pixels - offset stride x y width height manipulation pixel_format"},
    {"getPixels", "pixels offset stride x y width height pixel_format"},
    {"getRGB", "pixels offset stride x y width height"},
    {"setColor", "color"},
    {"setARGBColor", "color"},
    {"setColor", "red green blue"},
    {"setStrokeStyle", "stroke"},
    {"translate", "x y"},
    {"createImage", "width height"},
    {"createImage", "- x y width height transform"},
    {"Image.createImage", "data offset length"},
    {"Image.createImage", "path"},
    {"createRGBImage", "pixels width height has_alpha"},
    {"Font.getFont", "face style font_size"},
    {"stringWidth", "text"},

    {"keyPressed", "key_code"},
    {"keyReleased", "key_code"},
    {"keyRepeated", "key_code"},
    {"getGameAction", "key_code"},
    {"getKeyName", "key_code"},
    {"getKeyCode", "action"},
    {"pointerPressed", "x y"},
    {"pointerDragged", "x y"},
    {"pointerReleased", "x y"},
    {"sizeChanged", "width height"},
    {"setFullScreenMode", "is_full_screen"},
    {"destroyApp", "unconditional"},
    {"vibrate", "duration"},
    {"Command.<init>", "label command_type priority"},
    {"Command.<init>", "label label command_type priority"},
    {"List.<init>", "title choice_type"},
    {"List.<init>", "title choice_type - -"},
    {"ChoiceGroup.<init>", "label choice_type"},
    {"ChoiceGroup.<init>", "label choice_type - -"},
    {"Form.<init>", "title"},
    {"Alert.<init>", "title text - -"},
    {"TextBox.<init>", "title text max_size constraints"},
    {"TextField.<init>", "label text max_size constraints"},
    {"setConstraints", "constraints"},
    {"ImageItem.<init>", "label - layout text"},
    {"setLayout", "layout"},
    {"setTimeout", "timeout"},
    {"setTitle", "title"},

    {"setPosition", "x y"},
    {"setRefPixelPosition", "x y"},
    {"defineReferencePixel", "x y"},
    {"move", "dx dy"},
    {"setFrame", "frame"},
    {"setFrameSequence", "frame"},
    {"setTransform", "transform"},
    {"setVisible", "is_visible"},
    {"Sprite.<init>", "- width height"},
    {"TiledLayer.<init>", "columns rows - tile_width tile_height"},
    {"getCell", "column row"},
    {"setCell", "column row tile"},
    {"LayerManager.paint", "- x y"},

    {"openRecordStore", "store_name may_create"},
    {"deleteRecordStore", "store_name"},
    {"addRecord", "record offset length"},
    {"setRecord", "record_id record offset length"},
    {"getRecord", "record_id"},
    {"deleteRecord", "record_id"},
    {"createPlayer", "- media_type"},
    {"setLoopCount", "loop_count"},
    {"setLevel", "volume"},
    {"playTone", "note duration volume"},
    {"playerUpdate", "- event data"},
    {"Sound.<init>", "data sound_format"},
    {"platformRequest", "url"},
    {"Connector.open", "url"},
    {"Connector.open", "url access"},
    {"getAppProperty", "key"},

    {"getResourceAsStream", "path"},
    {"read", "data"},
    {"read", "data offset length"},
    {"readFully", "data"},
    {"readFully", "data offset length"},
    {"write", "data offset length"},
    {"skip", "offset"},
    {"ByteArrayInputStream.<init>", "data"},
    {"arraycopy", "- offset - offset length"},
    {"charAt", "index"},
    {"elementAt", "index"},
    {"removeElementAt", "index"},
    {"substring", "start"},
    {"substring", "start end"},
    {"String.indexOf", "character"},
    {"String.indexOf", "character start"},
    {"String.lastIndexOf", "character"},
    {"Hashtable.get", "key"},
    {"Hashtable.put", "key value"},
    {"sleep", "delay"},
    {"setPriority", "thread_priority"},
    {"setSeed", "seed"},
    {"Calendar.get", "calendar_field"},
    {"Calendar.set", "calendar_field -"},
};

/* Any other getter gives what it is named after. */
static const struct {
    const char *method, *word;
} results[] = {
    {"getGameAction", "action"},
    {"Player.getState", "player_state"},
    {"getCommandType", "command_type"},
    {"getSelectedIndex", "selection"},
    {"currentTimeMillis", "time"},
    {"nextInt", "random"},
    {"stringWidth", "width"},
    {"substringWidth", "width"},
    {"charWidth", "width"},
    {"charsWidth", "width"},
    {"length", "length"},
    {"available", "length"},
    {"size", "count"},
    {"getNumRecords", "count"},
    {"indexOf", "index"},
    {"lastIndexOf", "index"},
    {"toByteArray", "data"},
    {"getCell", "tile"},
    {"getAppProperty", "property"},
    {"addRecord", "record_id"},
    {"nextRecordId", "record_id"},
    {"nextRecord", "record"},
    {"elementAt", "element"},
    {"nextElement", "element"},
};

/* What a game's method may be called if it calls one of these. */
static const struct {
    const char *method, *deed;
} deeds[] = {
    {"addRecord", "save"},
    {"setRecord", "save"},
    {"getRecord", "load_save"},
    {"nextRecord", "load_save"},
    {"deleteRecordStore", "delete_save"},
    {"openRecordStore", "open_store"},
    {"closeRecordStore", "close_store"},
    {"createPlayer", "load_sound"},
    {"Player.start", "play_sound"},
    {"Sound.play", "play_sound"},
    {"playTone", "play_sound"},
    {"Player.stop", "stop_sound"},
    {"Player.close", "stop_sound"},
    {"Sound.stop", "stop_sound"},
    {"setLevel", "set_volume"},
    {"vibrate", "vibrate"},
    {"startVibra", "vibrate"},
    {"notifyDestroyed", "quit"},
    {"platformRequest", "open_url"},
    {"Connector.open", "connect"},
    {"getAppProperty", "read_property"},
    {"createImage", "load_image"},
    {"createRGBImage", "make_image"},
    {"getResourceAsStream", "load_resource"},
    {"getGameAction", "handle_key"},
    {"getKeyStates", "read_keys"},
    {"setCurrent", "show_screen"},
    {"Thread.start", "start_thread"},
    {"drawString", "draw_text"},
    {"drawSubstring", "draw_text"},
    {"drawChar", "draw_text"},
    {"drawChars", "draw_text"},
    {"drawImage", "draw_image"},
    {"drawRegion", "draw_image"},
    {"drawRGB", "draw_pixels"},
    {"drawPixels", "draw_pixels"},
    {"fillRect", "draw_box"},
    {"drawRect", "draw_box"},
    {"fillRoundRect", "draw_box"},
    {"drawLine", "draw_line"},
    {"fillArc", "draw_arc"},
    {"fillTriangle", "draw_triangle"},
    {"setClip", "set_clip"},
    {"setColor", "set_color"},
    {"stringWidth", "measure_text"},
    {"nextInt", "random"},
    {"read", "read"},
    {"readByte", "read"},
    {"readUnsignedByte", "read"},
    {"readShort", "read"},
    {"readInt", "read"},
    {"readUTF", "read"},
    {"write", "write"},
    {"writeByte", "write"},
    {"writeShort", "write"},
    {"writeInt", "write"},
    {"writeUTF", "write"},
    {"sleep", "sleep"},
    {"repaint", "redraw"},
    {"flushGraphics", "redraw"},
    {"println", "log"},
};

static bool is_named(const cb_method *method, const char *name)
{
    const char *dot = strchr(name, '.'), *owner = strrchr(method->owner->name, '/') + 1;
    return dot ? strcmp(method->name, dot + 1) == 0 && strlen(owner) == (size_t)(dot - name) &&
                     strncmp(owner, name, strlen(owner)) == 0
               : strcmp(method->name, name) == 0;
}

/* NULL if there is not a word for each parameter. */
static const char **split_words(const char *words, int wanted)
{
    const char **list = NULL;
    int count = 0;
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        CB_APPEND(list, count, *words == '-' ? NULL : cb_arena_copy(words, length));
    }
    return count == wanted ? list : NULL;
}

/* Overloads can have as many parameters, and a word for one may not suit the other. */
static bool suits(const char *word, const cb_type *type)
{
    if (strcmp(word, "path") == 0)
        return type == cb_game.string;
    if (strcmp(word, "data") == 0)
        return cb_is_reference(type);
    if (strcmp(word, "character") == 0 || strcmp(word, "sound_format") == 0)
        return type->kind == CB_INT;
    return true;
}

void cb_look_up_roles(const cb_method *method, cb_clues *clues)
{
    for (int i = 0; i < CB_COUNT(parameters) && !clues->roles; i++)
        if (is_named(method, parameters[i].method))
            clues->roles = split_words(parameters[i].words, method->parameter_count);
    for (int i = 0; clues->roles && i < method->parameter_count; i++)
        if (clues->roles[i] && !suits(clues->roles[i], method->parameters[i]))
            clues->roles[i] = NULL;
    if (method->result->kind != CB_CLASS)
        clues->word = cb_word_from_getter(method->name);
    for (int i = 0; i < CB_COUNT(results); i++)
        if (is_named(method, results[i].method))
            clues->word = results[i].word;
    for (int i = 0; i < CB_COUNT(deeds); i++)
        if (is_named(method, deeds[i].method))
            clues->deed = deeds[i].deed;
}
