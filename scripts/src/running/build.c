/* The steps that a language's build is made of. */
#include "running.h"

/* == The user's source, as text == */

/* A Python comment in the first two lines may name the old encoding. */
static void drop_coding_comment(Text *source) {
	for (int line = 0; line < 2; line++) {
		char *start = source->bytes + (skip_lines(text_of(source), line) - text_of(source));
		char *word = strstr(start, "coding");
		const bool is_in_comment = *start == '#' && word && word < next_line(start);
		if (!is_in_comment)
			continue;
		if (starts_with(word, "coding:") || starts_with(word, "coding="))
			memset(word, ' ', strlen("coding"));
	}
}

static void decode_latin1(Text *text) {
	Text decoded = {0};
	for (const char *c = text_of(text); *c; c++)
		add_character(&decoded, (unsigned char)*c);
	text_free(text);
	*text = decoded;
}

void load_source(const char *path, Text *source) {
	load_file(path, source);
	drop_byte_order_mark(source);
	if (!is_utf8(text_of(source))) {
		const bool was_cp949 = decode_cp949(source);
		if (!was_cp949)
			decode_latin1(source);
	}
	if (source->length > 0)
		drop_coding_comment(source);
}

/* == Compilers == */

enum { COMPILER_ROWS = 20, LONGEST_NAME = 240 };

const char *need_tool(const Program *program, const char *name) {
	const char *path = find_program(name);
	if (!path)
		die("cannot build %s: it needs %s, which is not on PATH", program->original, name);
	if (is_absolute(path))
		return path;
	return join_path(real_path(folder_of(path)), base_of(path));
}

bool try_step(const Program *program, const List *command) {
	const char *log = scratch_path("build.log");
	const Setup setup = {
		.input = SYSTEM.null_device, .output = log, .errors = log, .folder = program->build_folder};
	return succeeded(run_alone(command->item, setup));
}

const char *last_step_said(void) {
	Text log = {0};
	load_file(scratch_path("build.log"), &log);
	tidy(&log);
	return text_kept(&log);
}

/* Shows the first screen of the compiler's words. */
void cannot_build(const Program *program, const char *log) {
	log = replaced(log, join_path(program->build_folder, ""), "");
	Text screen = {0};
	int lines = COMPILER_ROWS;
	do {
		text_clear(&screen);
		add_lines(&screen, "", log, lines);
		lines--;
	} while (count_rows(text_of(&screen)) > COMPILER_ROWS);
	print_text(text_of(&screen), stderr);
	text_free(&screen);
	die("cannot build %s", program->original);
}

void copy_own_folder(const char *name, const char *path) {
	const char *folder = project_path(join_path("scripts", name));
	const List files = list_files(folder);
	Text content = {0};
	for (int i = 0; i < files.count; i++) {
		const char *copy = join_path(path, files.item[i]);
		load_file(join_path(folder, files.item[i]), &content);
		make_folders(folder_of(copy));
		save_file(copy, text_of(&content), content.length);
	}
	text_free(&content);
}

/* == Names of files in the code == */

const char *escaped_for_code(const char *string) {
	return replaced(replaced(string, "\\", "\\\\"), "\"", "\\\"");
}

#define IN_PLACE_OF_A_COLON "_colon_"

/* The path in scratch that stands for one outside the source's folder. */
static const char *stand_in_for(const char *path) {
	return join_path(scratch_path("outside"), replaced(path, ":", IN_PLACE_OF_A_COLON));
}

bool has_stand_ins(void) { return is_folder(stand_in_for("")); }

/* Any other path stays as it is. */
static const char *original_of(const char *path) {
	const char *start = stand_in_for("");
	if (!starts_with(path, start))
		return path;
	return replaced(path + strlen(start), IN_PLACE_OF_A_COLON, ":");
}

/* How much of a string spells that folder, by any of its paths; 0 if none does. */
static size_t measure_folder(const char *string, const char *folder) {
	const size_t length = strlen(string);
	for (size_t end = 1; end <= length; end++) {
		const bool ends_a_part = end == length || strchr(SYSTEM.folder_marks, string[end]);
		if (!ends_a_part)
			continue;
		const char *path = real_path(kept("%.*s", (int)end, string));
		if (path && equals(path, folder))
			return end;
	}
	return 0;
}

/* How much of a string spells the folder that it names, or else the one that it is in. */
static size_t measure_last_folder(const char *string) {
	size_t end = strlen(string);
	if (!is_folder(string))
		while (end > 0 && !strchr(SYSTEM.folder_marks, string[end - 1]))
			end--;
	while (end > 0 && strchr(SYSTEM.folder_marks, string[end - 1]))
		end--;
	return end;
}

/* On Windows, "C:" and "C:\n" must not pass for one. */
static bool is_absolute_path(const char *string) {
	const bool has_escape = strchr(replaced(string, "\\\\", ""), '\\') != NULL;
	return is_absolute(string) && strpbrk(string, SYSTEM.folder_marks) && !has_escape;
}

/* Adds what is to stand for the start of a string in source code. Returns the length of that. */
static size_t add_safe_start(const Program *program, const char *string, Text *code) {
	const size_t inside = measure_folder(string, folder_of(program->original));
	if (inside > 0) {
		text_add(code, ".");
		return inside;
	}
	const size_t length = measure_last_folder(string);
	const char *folder = real_path(kept("%.*s/", (int)length, string));
	const bool is_systems = names_a_device(string) || starts_with(string, "/proc/");
	if (!folder || is_systems || (is_program(string) && holds_program(string)))
		return 0;
	/* "/input.txt" and "/../input.txt" are more likely the end of a path. */
	if (strchr(SYSTEM.folder_marks, *string) && equals(folder, real_path("/")))
		return 0;
	const char *stand_in = stand_in_for(folder);
	make_folders(stand_in);
	if (is_file(string))
		copy_file(string, kept("%s%s", stand_in, string + length), MOST_OUTPUT);
	text_add(code, "%s", escaped_for_code(stand_in));
	return length;
}

/* Writes each raw string of C++ that holds an absolute path as an ordinary string. */
static const char *without_raw_paths(const char *code) {
	for (const char *at = strstr(code, "R\"("); at; at = strstr(at + 1, "R\"(")) {
		const char *start = at + strlen("R\"(");
		const char *raw = kept("%.*s", (int)strcspn(start, "\"\n"), start);
		if (!ends_with(raw, ")") || !is_absolute(raw))
			continue;
		const char *path = replaced(kept("%.*s", (int)strlen(raw) - 1, raw), "\\", "\\\\");
		return without_raw_paths(replaced(code, kept("R\"(%s", raw), kept("\"%s", path)));
	}
	return code;
}

void save_for_compiler(const Program *program, const char *name, const char *code) {
	code = without_raw_paths(code);
	const char *const whole = code;
	Text changed = {0};
	while (strchr(code, '"')) {
		const char *string = strchr(code, '"') + 1;
		const int length = (int)strcspn(string, "\"\n");
		text_put(&changed, code, (size_t)(string - code));
		code = string;
		if (length > LONGEST_NAME || !is_absolute_path(kept("%.*s", length, string)))
			continue;
		char directive[sizeof "include"] = "";
		sscanf(start_of_line(whole, string), " # %7s", directive);
		if (!equals(directive, "include"))
			code += add_safe_start(program, kept("%.*s", length, string), &changed);
	}
	text_add(&changed, "%s", code);
	const char *path = join_path(program->build_folder, name);
	make_folders(folder_of(path));
	save_string(path, text_of(&changed));
	text_free(&changed);
}

static bool could_name_a_file(const char *constant) {
	if (strlen(original_of(constant)) > LONGEST_NAME || names_a_device(constant))
		return false;
	bool has_letter = false;
	for (const char *c = constant; *c; c++) {
		if (iscntrl((unsigned char)*c) || *c == '%')
			return false;
		if (isalnum((unsigned char)*c) || !is_ascii(*c))
			has_letter = true;
	}
	return has_letter;
}

void add_constant(Program *program, const char *constant) {
	if (!could_name_a_file(constant) || list_has(&program->constants, constant))
		return;
	list_add(&program->constants, constant);
	if (!program->absolute && is_absolute(constant) && strpbrk(constant, SYSTEM.folder_marks))
		program->absolute = original_of(constant);
}
