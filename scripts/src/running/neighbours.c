#include "neighbours.h"

#include "../system/files.h"
#include "../system/speech.h"
#include "home.h"
#include "names.h"

#include <string.h>

#define DEPTH "1/2/3/4/5/6"

enum { MOST_CLIMB = 6 }; /* a name may go up so many folders: those of DEPTH */
enum { MOST_FILES = 200, DEEPEST_FOLDER = 4 };

/* == Encodings == */

static void add_character(Text *text, unsigned long code) {
	static const unsigned LEADS[] = {0, 0xC0, 0xE0, 0xF0};
	const int trailing = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
	text_add(text, "%c", (int)(LEADS[trailing] | code >> 6 * trailing));
	for (int i = trailing - 1; i >= 0; i--)
		text_add(text, "%c", (int)(0x80 | (code >> 6 * i & 0x3F)));
}

static void decode_utf16(const Text *saved, Text *source) {
	const unsigned char *bytes = (const unsigned char *)text_of(saved);
	const int high = bytes[0] == 0xFF; /* which byte of a unit */
	unsigned long first_half = 0;
	for (size_t at = 2; at + 1 < saved->length; at += 2) {
		const unsigned long unit = 256UL * bytes[at + (size_t)high] + bytes[at + !high];
		if (unit >> 10 == 0xD800 >> 10)
			first_half = 0x10000 + (unit % 0x400 << 10);
		else
			add_character(source, unit >> 10 == 0xDC00 >> 10 ? first_half + unit % 0x400 : unit);
	}
}

static bool is_utf8(const char *string) {
	for (const unsigned char *c = (const unsigned char *)string; *c;) {
		const int lead = *c++;
		if (lead >= 0x80 && (lead < 0xC2 || lead > 0xF4))
			return false;
		for (int left = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0); left > 0; left--)
			if ((*c++ & 0xC0) != 0x80)
				return false;
	}
	return true;
}

/* A Python comment in the first two lines may name the old encoding. */
static void drop_coding_comment(Text *source) {
	for (int line = 0; line < 2; line++) {
		char *start = source->bytes + (skip_lines(text_of(source), line) - text_of(source));
		char *word = strstr(start, "coding");
		if (*start == '#' && word && word < next_line(start) && word[6] && strchr(":=", word[6]))
			memset(word, ' ', strlen("coding"));
	}
}

void load_source(const char *path, Text *source) {
	static Text saved;
	load_file(path, &saved);
	text_set(source, "");
	if (starts_with(text_of(&saved), "\xFF\xFE") || starts_with(text_of(&saved), "\xFE\xFF")) {
		decode_utf16(&saved, source);
	} else if (is_utf8(text_of(&saved)) || decode_cp949(&saved)) {
		text_copy(source, &saved);
	} else {
		for (const char *c = text_of(&saved); *c; c++) /* as Latin-1 */
			add_character(source, (unsigned char)*c);
	}
	text_drop_front(source, starts_with(text_of(source), "\xEF\xBB\xBF") ? 3 : 0);
	drop_coding_comment(source);
}

/* == Gathering == */

typedef struct {
	Neighbours *files;
	const char *home; /* the folder of the user's source file */
	const char *header;
} Gathering;

/* Every ".." counts, since on Windows a backslash parts a path too. */
static bool stays_inside(const char *name) {
	int climbs = 0;
	for (const char *up = strstr(name, ".."); up; up = strstr(up + 2, ".."))
		climbs++;
	return climbs <= MOST_CLIMB && !is_absolute(name);
}

/* With no "." in it, and ".." only at its start. NULL if it names nothing in a job's folder. */
static const char *tidied_name(const char *name) {
	List parts = {0};
	int climbs = 0;
	for (name += strspn(name, "/"); *name; name += strspn(name, "/")) {
		const char *part = kept("%.*s", (int)strcspn(name, "/"), name);
		name += strlen(part);
		if (equals(part, "..") && parts.count > climbs) {
			parts.count--;
		} else if (!equals(part, ".")) {
			climbs += equals(part, "..");
			list_add(&parts, part);
		}
	}
	const char *tidied = list_joined(&parts, "/");
	return parts.count > climbs && stays_inside(tidied) ? tidied : NULL;
}

/* NULL if it is there already, or there is no room. */
static Neighbour *add_neighbour(Neighbours *files, const char *name) {
	for (int i = 0; i < files->count; i++)
		if (equals(files->item[i].name, name))
			return NULL;
	if (files->count == MOST_FILES)
		return NULL;
	files->item = grown(files->item, files->count, sizeof *files->item);
	files->item[files->count] = (Neighbour){.name = name};
	return &files->item[files->count++];
}

void add_code(Neighbours *files, const char *name, const char *code) {
	Neighbour *file = add_neighbour(files, name);
	if (!file)
		return;
	file->is_code = true;
	text_set(&file->content, code);
}

static bool holds_cases(const Gathering *gathering, const char *path, const Text *content) {
	const bool is_blank = strspn(text_of(content), " \t\r\n") == content->length;
	return is_blank || solver_accepts(gathering->header, path);
}

static void gather_from(const Gathering *gathering, const char *name, const char *source);

static void take_file(const Gathering *gathering, const char *name, const char *path) {
	Neighbour *file = add_neighbour(gathering->files, name);
	if (!file)
		return;
	file->is_code = is_code_file(name) || ends_with(name, ".json");
	if (is_code_file(name)) {
		load_source(path, &file->content);
		gather_from(gathering, name, text_of(&file->content));
	} else {
		const bool is_readable = try_loading(path, &file->content);
		file->gets_case =
			!file->is_code && (!is_readable || holds_cases(gathering, path, &file->content));
	}
}

static void take_folder(const Gathering *gathering, const char *name, int depth) {
	const char *path = join_path(gathering->home, name);
	List inside = {0};
	if (depth > DEEPEST_FOLDER || !list_folder(path, &inside))
		return;
	list_sort(&inside);
	for (int i = 0; i < inside.count; i++) {
		const char *inner = join_path(name, inside.item[i]);
		if (inside.item[i][0] == '.')
			continue;
		if (is_file(join_path(gathering->home, inner)))
			take_file(gathering, inner, join_path(gathering->home, inner));
		else
			take_folder(gathering, inner, depth + 1);
	}
}

/* A file is looked for beside the source, and then where the user is. */
static void take_name(const Gathering *gathering, const char *name, bool looks_like_data) {
	static const char *const ENDINGS[] = {"", ".js", ".json"}; /* as `require` adds them */
	for (int i = 0; i < COUNT(ENDINGS); i++) {
		const char *full = kept("%s%s", name, ENDINGS[i]);
		if (is_file(join_path(gathering->home, full))) {
			take_file(gathering, full, join_path(gathering->home, full));
			return;
		}
	}
	if (is_folder(join_path(gathering->home, name))) {
		take_folder(gathering, name, 0);
	} else if (is_file(name)) {
		take_file(gathering, name, name);
	} else if (looks_like_data) {
		Neighbour *missing = add_neighbour(gathering->files, name);
		if (missing)
			missing->gets_case = true;
	}
}

static void gather_from(const Gathering *gathering, const char *name, const char *source) {
	const Names names = find_names(source, ends_with(name, ".py"));
	for (const Name *found = names.item; found < names.item + names.count; found++) {
		const bool is_live =
			found->looks_like_data && found->stands_alone && !found->is_switched_off;
		if (is_live && is_absolute(found->text) && !gathering->files->absolute)
			gathering->files->absolute = found->text;
		const char *from_here = tidied_name(found->text);
		const char *from_file = tidied_name(join_path(folder_of(name), found->text));
		if (from_file && strchr(name, '/'))
			take_name(gathering, from_file, false);
		if (from_here)
			take_name(gathering, from_here, found->looks_like_data);
	}
}

void gather_neighbours(
	Neighbours *files, const char *path, const char *name, const Text *source, const char *header) {
	add_code(files, name, text_of(source));
	gather_from(&(Gathering){files, folder_of(path), header}, name, text_of(source));
}

/* == A job's folder == */

const char *make_job_folder(const char *job) {
	const char *folder = scratch_path(join_path(job, DEPTH));
	if (!make_folders(folder))
		die("cannot make a scratch folder");
	return folder;
}

/* Some names cannot be files here, such as one with ':' on Windows. Those are passed over. */
static void supply(const char *path, const Text *content) {
	FILE *file = make_folders(folder_of(path)) ? open_file(path, "wb") : NULL;
	if (!file)
		return;
	fclose(file);
	save_file(path, text_of(content), content->length);
	mark_file(path);
}

void furnish(const Neighbours *files, const char *folder, const Text *input) {
	for (const Neighbour *file = files->item; file < files->item + files->count; file++) {
		const char *path = join_path(folder, file->name);
		if (file->gets_case && !input)
			remove_path(path);
		else if (file->gets_case || !is_marked(path))
			supply(path, file->gets_case ? input : &file->content);
	}
}

void collect_written(const Neighbours *files, const char *folder, const Text *input, Text *output) {
	for (int i = 0; i < files->count && output->length == 0; i++) {
		const Neighbour *file = &files->item[i];
		const char *path = join_path(folder, file->name);
		if (file->is_code || !is_file(path) || is_marked(path))
			continue;
		load_file(path, output);
		/* A file that got the case, and was then added to, still starts with it. */
		if (file->gets_case && starts_with(text_of(output), text_of(input)))
			text_drop_front(output, input->length);
		tidy(output);
	}
}
