/* Whole files, folders and programs, and where the project itself is. */
#include "system.h"

/* == Files == */

enum { BLOCK_BYTES = 1 << 14 };

void fail_to_read(const char *path) {
	const int cause = errno;
	die("cannot read %s: %s", path, describe_error(cause));
}

void fail_to_write(const char *path) {
	const int cause = errno;
	die("cannot write %s: %s", path, describe_error(cause));
}

bool try_loading(const char *path, Text *text) {
	FILE *file = open_file(path, "rb");
	if (!file)
		return false;
	const bool whole = text_read(text, file);
	fclose(file);
	return whole;
}

void load_file(const char *path, Text *text) {
	if (!try_loading(path, text))
		fail_to_read(path);
}

const char *load_with_lf(const char *path) {
	Text file = {0};
	load_file(path, &file);
	const char *text = replaced(text_of(&file), "\r\n", "\n");
	text_free(&file);
	return text;
}

/* Adds at most so many bytes. */
static void read_some(FILE *file, size_t most, Text *text) {
	char block[BLOCK_BYTES];
	while (most > 0 && !feof(file) && !ferror(file)) {
		const size_t wanted = most < sizeof block ? most : sizeof block;
		const size_t length = fread(block, 1, wanted, file);
		text_put(text, block, length);
		most -= length;
	}
}

/* Reads up to so many bytes. True if they are all there, and are all white space. */
static bool are_blank(FILE *file, long long count) {
	for (long long i = 0; i < count; i++) {
		const int byte = getc(file);
		if (!isspace(byte))
			return false;
	}
	return true;
}

void load_ends(const char *path, size_t start, size_t end, Text *text) {
	const long long middle = size_of_file(path) - (long long)(start + end);
	FILE *file = open_file(path, "rb");
	if (!file)
		fail_to_read(path);
	text_set(text, "");
	read_some(file, start, text);
	if (middle > 0) {
		text_add(text, "\n");
		if (!are_blank(file, middle))
			text_add(text, "...\n");
		fseek(file, -(long)end, SEEK_END);
	}
	read_some(file, end, text);
	fclose(file);
}

void save_file(const char *path, const char *bytes, size_t length) {
	FILE *file = open_file(path, "wb");
	if (!file || fwrite(bytes, 1, length, file) != length || fclose(file) != 0)
		fail_to_write(path);
}

void save_string(const char *path, const char *string) { save_file(path, string, strlen(string)); }

static Copying copy_stream(FILE *from, FILE *to, long long most_bytes) {
	char block[BLOCK_BYTES];
	long long copied = 0;
	while (copied <= most_bytes) {
		const size_t length = fread(block, 1, sizeof block, from);
		if (length == 0)
			return ferror(from) ? NOT_READ : COPIED;
		if (fwrite(block, 1, length, to) != length)
			return NOT_WRITTEN;
		copied += (long long)length;
	}
	return TOO_LONG;
}

Copying copy_file(const char *from, const char *to, long long most_bytes) {
	FILE *source = open_file(from, "rb");
	if (!source)
		return NOT_READ;
	FILE *copy = open_file(to, "wb");
	Copying result = NOT_WRITTEN;
	if (copy) {
		result = copy_stream(source, copy, most_bytes);
		if (fclose(copy) != 0)
			result = NOT_WRITTEN;
	}
	const int cause = errno;
	fclose(source);
	errno = cause;
	return result;
}

/* == Folders == */

enum { DEEPEST_FOLDER = 32 }; /* links can make a circle */

bool is_file(const char *path) { return kind_of_path(path) == PLAIN_FILE; }
bool is_folder(const char *path) { return kind_of_path(path) == FOLDER; }

bool names_a_device(const char *path) {
	return starts_with(path, "/dev/") && !starts_with(path, "/dev/shm/");
}

bool holds_program(const char *path) {
	static const char *const STARTS[] = {
		"\177ELF", "\xCF\xFA\xED\xFE", "\xCA\xFE\xBA\xBE", "MZ", "#!", "!<ar"};
	FILE *file = is_file(path) ? open_file(path, "rb") : NULL;
	if (!file)
		return false;
	Text start = {0};
	read_some(file, strlen(STARTS[0]), &start);
	fclose(file);
	bool is_code = false;
	for (int i = 0; i < COUNT(STARTS); i++)
		if (starts_with(text_of(&start), STARTS[i]))
			is_code = true;
	text_free(&start);
	return is_code;
}

bool make_folders(const char *path) {
	if (is_folder(path))
		return true;
	if (!equals(folder_of(path), path))
		make_folders(folder_of(path));
	if (make_folder(path))
		return true;
	return is_folder(path); /* another program may have just made it */
}

/* `from` is the path so far, with a '/' after it unless it is empty. */
static void add_files(const char *folder, const char *from, int depth, List *files) {
	List names = {0};
	errno = ELOOP;
	if (depth > DEEPEST_FOLDER || !list_folder(folder, &names))
		fail_to_read(folder);
	for (int i = 0; i < names.count; i++) {
		const char *name = names.item[i];
		if (name[0] == '.')
			continue;
		if (is_folder(join_path(folder, name)))
			add_files(join_path(folder, name), kept("%s%s/", from, name), depth + 1, files);
		else
			list_add(files, kept("%s%s", from, name));
	}
}

List list_files(const char *folder) {
	List files = {0};
	add_files(folder, "", 0, &files);
	list_sort(&files);
	return files;
}

/* A link is removed at the first try, so none is ever followed. */
static void remove_from(const char *path, int depth, bool spares_marked) {
	if (spares_marked && is_marked(path))
		return;
	const bool is_removed = remove_path(path);
	if (is_removed || depth > DEEPEST_FOLDER)
		return;
	List names = {0};
	if (!list_folder(path, &names))
		return;
	for (int i = 0; i < names.count; i++)
		remove_from(join_path(path, names.item[i]), depth + 1, spares_marked);
	remove_path(path);
}

void remove_tree(const char *path) { remove_from(path, 0, false); }
void remove_unmarked(const char *path) { remove_from(path, 0, true); }

/* == The scratch folder == */

static const char *scratch; /* NULL until it is first needed */

static void remove_scratch(void) {
	stop_all_children();
	remove_tree(scratch);
	show_progress("");
}

const char *scratch_path(const char *name) {
	if (!scratch) {
		defer_interrupts();
		scratch = make_temporary_folder();
		if (!scratch)
			die("cannot make a scratch folder");
		atexit(remove_scratch);
	}
	return join_path(scratch, name);
}

/* Not every disk keeps dates of access, so a file is read to see if this one does. */
static bool keeps_dates_of_access(void) {
	static bool is_known; /* it is tried only once */
	static bool keeps;
	if (is_known)
		return keeps;
	const char *sample = scratch_path("read");
	Text content = {0};
	save_string(sample, "read");
	mark_file(sample);
	load_file(sample, &content);
	text_free(&content);
	is_known = true;
	keeps = !has_unread_date(sample);
	return keeps;
}

bool is_unread(const char *path) { return has_unread_date(path) && keeps_dates_of_access(); }

/* == Programs, as a shell finds them == */

static const char *find_with_suffix(const char *path) {
	if (is_program(path))
		return path;
	for (const char *const *suffix = SYSTEM.optional_suffixes; *suffix; suffix++)
		if (is_program(kept("%s%s", path, *suffix)))
			return kept("%s%s", path, *suffix);
	return NULL;
}

/* The folder that the first entry of a list such as PATH names. */
static const char *first_folder(const char *list) {
	const int length = (int)strcspn(list, SYSTEM.list_gap);
	if (length == 0)
		return ".";
	const bool is_quoted = length >= 2 && list[0] == '"' && list[length - 1] == '"';
	if (is_quoted) /* as Windows allows */
		return kept("%.*s", length - 2, list + 1);
	return kept("%.*s", length, list);
}

const char *find_program(const char *name) {
	if (strpbrk(name, SYSTEM.folder_marks))
		return find_with_suffix(name);
	const char *rest = get_variable("PATH");
	if (!rest)
		return NULL;
	for (;;) {
		const char *found = find_with_suffix(join_path(first_folder(rest), name));
		if (found)
			return found;
		const char *gap = strpbrk(rest, SYSTEM.list_gap);
		if (!gap)
			return NULL;
		rest = gap + 1;
	}
}

/* == The project == */

static const char *program_folder;

void find_project(const char *name) {
	const char *path = own_path();
	if (!path && find_program(name))
		path = real_path(find_program(name));
	program_folder = ".";
	if (path)
		program_folder = folder_of(path);
}

bool is_project(const char *folder) {
	return is_file(join_path(folder, "solver.c")) && is_folder(join_path(folder, "inputs"));
}

const char *project_path(const char *name) {
	static const char *const PLACES[] = {".", "../share/solver", "..", "../.."};
	static const char *project; /* it is looked for only once */
	for (int i = 0; i < COUNT(PLACES) && !project; i++)
		if (is_project(join_path(program_folder, PLACES[i])))
			project = real_path(join_path(program_folder, PLACES[i]));
	if (!project)
		die("cannot find its data near %s; install it again", program_folder);
	return join_path(project, name);
}

const char *solver_path(void) {
	static const char *path; /* it is looked for only once */
	const char *name = kept("solver%s", SYSTEM.program_suffix);
	if (!path)
		path = get_variable("SOLVER_BIN"); /* the tests set this, to try other builds */
	if (!path)
		path = find_program(join_path(program_folder, name));
	if (!path)
		path = find_program(project_path(name));
	if (!path)
		die("cannot find the solver near %s; build or install it", program_folder);
	return path;
}
