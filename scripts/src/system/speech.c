/* What the tools say to people: in their language, and fitted to their screen. */
#include "system.h"

#include "../../korean/translate.h"

/* == The language == */

static const Translation CATALOGUE[] = {
#include "../../korean/tools.h"
	{NULL, NULL}};

static Speech chosen_speech;
static FILE *chosen_audience;

void set_speech(Speech speech) { chosen_speech = speech; }
void speak_to(FILE *stream) { chosen_audience = stream; }

FILE *audience(void) { return chosen_audience ? chosen_audience : stdout; }

bool speaks_korean(void) {
	/* The user's language is asked once, since the locale is later changed for Java. */
	static bool has_asked;
	static bool is_wanted;
	if (!has_asked) {
		is_wanted = user_speaks_korean(display_is_korean());
		has_asked = true;
	}
	if (chosen_speech != BY_LOCALE)
		return chosen_speech == KOREAN;
	return is_wanted && is_terminal(audience());
}

const char *translated(const char *english) {
	if (!speaks_korean())
		return english;
	const char *korean = find_korean(CATALOGUE, english);
	return korean ? korean : english;
}

const char *said_with(const char *format, va_list values) {
	char message[LONGEST_MESSAGE];
	if (translated(format) != format)
		print_korean(message, sizeof message, format, translated(format), values);
	else
		vsnprintf(message, sizeof message, format, values);
	return kept("%s", message);
}

void say(Text *text, const char *format, ...) {
	va_list values;
	va_start(values, format);
	text_add(text, "%s", said_with(format, values));
	va_end(values);
}

const char *said(const char *format, ...) {
	va_list values;
	va_start(values, format);
	const char *message = said_with(format, values);
	va_end(values);
	return message;
}

const char *describe_error(int number) {
	if (speaks_korean())
		return korean_error(number);
	return strerror(number);
}

/* == The screen == */

enum { SENTENCE_INDENT = 2 }; /* of each row but the first */

void show_progress(const char *status) {
	static bool is_shown; /* the last status is still on the screen */
	const bool changes_nothing = *status == '\0' && !is_shown;
	if (!is_terminal(stderr) || changes_nothing)
		return;
	is_shown = *status != '\0';
	print_text(kept("\r\033[K%s", status), stderr);
	fflush(stderr);
}

void add_wrapped(Text *text, const char *start, int indent, const char *words) {
	int column = width_of(start, strlen(start));
	text_add(text, "%s", start);
	const char *word = words;
	while (*word) {
		const size_t blanks = strspn(word, " ");
		const size_t length = strcspn(word + blanks, " ");
		const int width = width_of(word, blanks + length);
		if (column + width >= SCREEN_WIDTH && word != words) {
			text_add(text, "\n%*s%.*s", indent, "", (int)length, word + blanks);
			column = indent + width - (int)blanks;
		} else {
			text_put(text, word, blanks + length);
			column += width;
		}
		word += blanks + length;
	}
	text_add(text, "\n");
}

void add_sentence(Text *text, const char *sentence) {
	if (speaks_korean() || is_terminal(audience()))
		add_wrapped(text, "", SENTENCE_INDENT, sentence);
	else
		text_add(text, "%s\n", sentence);
}

void print_sentence(const char *sentence) {
	Text line = {0};
	add_sentence(&line, sentence);
	fflush(stdout);
	print_text(text_of(&line), audience());
	fflush(audience());
	text_free(&line);
}

int count_rows(const char *lines) {
	int rows = 0;
	for (const char *line = lines; *line; line = next_line(line)) {
		const int width = width_of(line, (size_t)line_length(line));
		rows++;
		if (width > SCREEN_WIDTH)
			rows += (width - 1) / SCREEN_WIDTH;
	}
	return rows;
}

/* == Commands, as a user would type them == */

/* True if no shell gives the byte a meaning. */
static bool is_plain(char byte) {
	if (!is_ascii(byte) || isalnum((unsigned char)byte))
		return true;
	return strchr("_-.:=+", byte) || strchr(SYSTEM.folder_marks, byte);
}

static bool needs_quotes(const char *word) {
	for (const char *c = word; *c; c++)
		if (!is_plain(*c))
			return true;
	return *word == '\0';
}

const char *shell_word(const char *word) {
	if (!needs_quotes(word))
		return made_safe(word);
	if (SYSTEM.shell == COMMAND_PROMPT)
		return kept("\"%s\"", made_safe(word));
	return kept("'%s'", replaced(made_safe(word), "'", "'\\''"));
}

/* == Notes == */

static List waiting; /* the notes that have not been shown */

void note(const char *format, ...) {
	FILE *const before = audience();
	speak_to(stderr);
	va_list values;
	va_start(values, format);
	const char *message = made_safe(said_with(format, values));
	va_end(values);
	list_add(&waiting, said("note: %s", message));
	speak_to(before);
}

void take_notes(Text *text) {
	for (int i = 0; i < waiting.count; i++)
		add_sentence(text, waiting.item[i]);
	waiting = (List){0};
}

void print_notes(void) {
	FILE *const before = audience();
	speak_to(stderr);
	for (int i = 0; i < waiting.count; i++)
		print_sentence(waiting.item[i]);
	waiting = (List){0};
	speak_to(before);
}

/* == News == */

typedef struct {
	const char *lines; /* NULL if there is nothing to say */
	double due;
} NewsItem;

static struct {
	NewsItem by_clock, by_run;
	int rows; /* of the screen, that have been printed */
} news;

/* News depends on the clock, so a script that compares reports turns it off. */
static void print_if_due(NewsItem *item, double now) {
	if (!item->lines || now < item->due || get_variable("SOLVER_NO_NEWS"))
		return;
	show_progress("");
	print_text(item->lines, stderr);
	fflush(stderr);
	news.rows += count_rows(item->lines);
	item->lines = NULL;
}

void tell_after(double seconds, const char *lines) {
	news.by_clock = (NewsItem){lines, seconds_now() + seconds};
	print_if_due(&news.by_clock, seconds_now());
}

void tell_if_a_run_takes(double seconds, const char *lines) {
	news.by_run = (NewsItem){lines, seconds};
}

void check_news(double longest_run) {
	print_if_due(&news.by_clock, seconds_now());
	print_if_due(&news.by_run, longest_run);
}

int close_news(void) {
	news.by_clock.lines = NULL;
	news.by_run.lines = NULL;
	return news.rows;
}

/* == Errors and warnings == */

static const char *speaker = "solver-tools";

void set_speaker(const char *name) { speaker = name; }

void print_complaint(const char *format, ...) {
	va_list values;
	va_start(values, format);
	const char *message = made_safe(said_with(format, values));
	va_end(values);
	exit_if_interrupted(); /* a closed pipe is no cause for complaint */
	show_progress("");
	print_notes();
	fflush(stdout);
	print_text(kept("%s: %s\n", speaker, message), stderr);
	fflush(stderr);
}

void give_up(void) { exit(2); }
