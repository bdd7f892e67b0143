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
void cannot_build(const Program *program) {
	const char *log = replaced(last_step_said(), join_path(program->build_folder, ""), "");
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

/* How much of a string in source code spells that folder, by any of its paths; 0 if none does. */
static size_t measure_folder(const char *string, const char *folder) {
	const size_t length = strcspn(string, "\"\n");
	if (length > LONGEST_NAME || !is_absolute(string))
		return 0;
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

void save_for_compiler(const Program *program, const char *name, const char *code) {
	Text changed = {0};
	while (strchr(code, '"')) {
		const char *string = strchr(code, '"') + 1;
		const size_t length = measure_folder(string, folder_of(program->original));
		text_put(&changed, code, (size_t)(string - code));
		if (length > 0)
			text_add(&changed, ".");
		code = string + length;
	}
	text_add(&changed, "%s", code);
	const char *path = join_path(program->build_folder, name);
	make_folders(folder_of(path));
	save_string(path, text_of(&changed));
	text_free(&changed);
}

static bool could_name_a_file(const char *constant) {
	if (strlen(constant) > LONGEST_NAME || starts_with(constant, "/dev/"))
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
		program->absolute = constant;
}
