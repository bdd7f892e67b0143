/* solver: plays three Korean board games, and prints one answer line per case. They are grid
 * (BOJ 17837 and 17780), ownership and yutnori; "The table of games" shows an input for each.
 *
 * Data goes one way: bytes, characters, words, a game's state, an answer. Each section uses
 * only those above it. The file is both C99 and C++. */

#define _POSIX_C_SOURCE 200809L

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define RELEASE "1.0.0"
#ifndef DEFAULT_HEADER
#define DEFAULT_HEADER "grid"
#endif

#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef unsigned char Byte;
typedef const char *String;
typedef unsigned long long Wide;

/* == Limits, settings and options == */

enum { MAX_N = 1024, MAX_K = 65535, MAX_TURNS = 1000000000 };
enum { JUDGE_LEAST = 4, JUDGE_N = 12, JUDGE_K = 10 };
enum { MAX_SIDES = 8, MAX_PLAYERS = 4, MAX_PIECES = 5, MAX_HELD = 1000 };
static const Wide MAX_MOVES = 10000000000; /* k times limit */

enum { LIMIT, CARRY, SIDES, PLAYERS, PIECES, SEED, KEYS };

static const struct {
	String key;
	Wide usual, low, high;
} SETTINGS[KEYS] = {{"limit", 1000, 1, MAX_TURNS}, {"carry", 0, 0, 1}, {"sides", 4, 4, MAX_SIDES},
	{"players", 2, 2, MAX_PLAYERS}, {"pieces", 4, 2, MAX_PIECES}, {"seed", 1, 0, UINT64_MAX}};

static int setting[KEYS]; /* under the header in force; CARRY is 1 for bottom */

enum { NUMBERED, STRICT, TRACE, DRAW, PLAY, HELP, VERSION, DRAW_TURNS, OPTIONS };

static bool option[OPTIONS];

/* == Platform == */

#if defined __GNUC__ && !defined _WIN32
#define GNU(attribute) __attribute__((attribute))
#else
#define GNU(attribute)
#endif

#ifdef _WIN32
#include <io.h>
#define use_binary(fd) _setmode(fd, _O_BINARY) /* text mode stops at Ctrl-Z */
#define input_arrives(fd, milliseconds) false
#else
#include <poll.h>
#include <unistd.h>
#define use_binary(fd) (void)(fd)

static bool input_arrives(int fd, int milliseconds) {
	struct pollfd watched = {fd, POLLIN, 0};
	return poll(&watched, 1, milliseconds) > 0 && watched.revents & (POLLIN | POLLHUP);
}
#endif

/* == Errors and output == */

typedef struct {
	long long line, column;
} Position;

static const Position NOWHERE = {0, 0};

typedef char Line[4400];

static struct {
	jmp_buf unwind;
	Position at;
	Line message;
} failure;

GNU(noreturn) static void fail(Position at, String message) {
	failure.at = at;
	strcpy(failure.message, message);
	longjmp(failure.unwind, 1);
}

/* A formatted string, which lasts for the next 15 calls. */
GNU(format(printf, 1, 2)) static String say(String format, ...) {
	static Line strings[16];
	static unsigned calls;
	char *string = strings[calls++ % 16];
	va_list arguments;
	va_start(arguments, format);
	vsnprintf(string, sizeof(Line), format, arguments);
	va_end(arguments);
	return string;
}

static void check_output(void) {
	if (ferror(stdout))
		fail(NOWHERE, say("cannot write the output: %s", strerror(errno)));
}

static void print_answer(String line) {
	static Wide answers;
	if (option[NUMBERED])
		printf("#%llu ", ++answers);
	puts(line);
}

/* == Pictures == */

enum { HEIGHT = 32, WIDTH = 79 };

/* ANSI codes. The players' inks follow RED_INK. */
enum { PLAIN = 0, FAINT = 2, RED_INK = 91, PLAYER_INK, BLUE_INK = 94 };

static struct {
	int height, width[HEIGHT];
	Byte glyph[HEIGHT][WIDTH], ink[HEIGHT][WIDTH];
} canvas;

static void paint(int row, int column, int ink, String label) {
	for (; *label && column < WIDTH; column++) {
		canvas.ink[row][column] = (Byte)ink;
		if ((canvas.glyph[row][column] = (Byte)*label++) != ' ')
			canvas.width[row] = MAX(canvas.width[row], column + 1);
	}
	canvas.height = MAX(canvas.height, row + 1);
}

static void print_canvas(void) {
	String plain = getenv("NO_COLOR");
	bool coloured = !(plain && *plain) && isatty(1);
	for (int row = 0; row < canvas.height; row++) {
		int ink = PLAIN;
		putchar(' ');
		for (int column = 0; column < canvas.width[row]; column++) {
			if (coloured && canvas.ink[row][column] != ink)
				printf("\033[0;%dm", ink = canvas.ink[row][column]);
			putchar(MAX(canvas.glyph[row][column], ' '));
		}
		puts(ink ? "\033[0m" : "");
	}
	memset(&canvas, 0, sizeof canvas);
}

typedef struct {
	double x, y;
} Point;

/* The nudge settles a half the same way on every machine. */
static int rounded(double value) { return (int)(value + 0.501); }

/* The place on an ellipse, some turns anticlockwise from its foot, by the series of e^ia. */
static Point on_ellipse(Point centre, Point radius, double turns) {
	Point term = {0, 1};
	for (int power = 1; power < 50; power++) {
		centre.x += radius.x * term.x;
		centre.y += radius.y * term.y;
		double factor = 6.283185307 * turns / power;
		Point next = {term.y * factor, -term.x * factor};
		term = next;
	}
	centre.x = rounded(centre.x);
	centre.y = rounded(centre.y);
	return centre;
}

/* == Bytes and their encodings == */

enum {
	READ_SIZE = 1 << 16,
	LOOKAHEAD = 200, /* how far a match looks through invisible characters */
	BYTE_ORDER_MARK = 0xFEFF,
	SURROGATES = 0xD800 >> 11,
	STRAY = 0x110000 /* plus a byte that is part of no character */
};

typedef enum { UNDECIDED, UTF8, UTF16_LE, UTF16_BE } Encoding;

static struct {
	String name;
	int fd, last_read;
	Encoding encoding;
	void (*before_wait)(void);
	const Byte *at, *end; /* the unread bytes; a NUL follows them */
	Byte bytes[READ_SIZE + 2 * LOOKAHEAD];
} file;

static void refill(void) {
	check_output();
	size_t unread = (size_t)(file.end - file.at);
	Byte *room = (Byte *)memmove(file.bytes, file.at, unread) + unread;
	/* A fast writer gets a moment to catch up, so that its batch stays whole. */
	if (!input_arrives(file.fd, file.last_read >= 4096 ? 5 : 0)) {
		file.before_wait();
		(void)input_arrives(file.fd, -1);
	}
	file.last_read = (int)read(file.fd, room, READ_SIZE);
	if (file.last_read < 0)
		fail(NOWHERE, say("%s: %s", file.name, strerror(errno)));
	room[file.last_read] = 0;
	file.at = file.bytes;
	file.end = room + file.last_read;
}

/* Waits only if that very byte has not arrived. */
static inline int byte_at(int offset) {
	while (file.end - file.at <= offset) {
		if (file.last_read == 0)
			return EOF;
		refill();
	}
	return file.at[offset];
}

/* Each decoder returns the character *offset bytes ahead, and steps *offset past it. */
static int decode_utf8(int *offset) {
	static const int LEAST[] = {0x80, 0x80, 0x800, 0x10000};
	int lead = byte_at((*offset)++);
	if (lead < 0x80)
		return lead;
	int trail = (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
	int code = lead & 0x7F >> trail;
	for (int i = 0; i < trail; i++) {
		int next = byte_at(*offset + i);
		if (next >> 6 != 2)
			return STRAY + lead;
		code = code << 6 | (next & 0x3F);
	}
	if (code < LEAST[trail] || code >= STRAY || code >> 11 == SURROGATES)
		return STRAY + lead;
	*offset += trail;
	return code;
}

static int utf16_unit(int offset) {
	int high = file.encoding == UTF16_LE;
	return byte_at(offset + 1) < 0 ? EOF : byte_at(offset + high) << 8 | byte_at(offset + !high);
}

static int decode_utf16(int *offset) {
	int code = utf16_unit(*offset);
	if (code == EOF)
		return STRAY + byte_at((*offset)++);
	*offset += 2;
	if (code >> 10 != 0x36 || utf16_unit(*offset) >> 10 != 0x37)
		return code >> 11 == SURROGATES ? 0xFFFD : code;
	*offset += 2;
	return 0x10000 + ((code & 0x3FF) << 10 | (utf16_unit(*offset - 2) & 0x3FF));
}

/* Writes a character as UTF-8, or a stray byte as it was, and returns its length. */
static inline int encode(int code, char *out) {
	int trail = code < 0x80 || code >= STRAY ? 0 : 1 + (code >= 0x800) + (code >= 0x10000);
	*out = (char)(trail ? 0xF80 >> trail | code >> 6 * trail : code);
	for (int i = trail; i > 0; i--, code >>= 6)
		out[i] = (char)(0x80 | (code & 0x3F));
	return trail + 1;
}

/* == Text ==
 * Above this layer every separator is ' ', every line end is '\n', full-width forms are
 * ASCII, and comments and invisible characters do not exist. */

static struct {
	Position here;
	int width, span; /* the bytes and the columns of what was last peeked */
	bool after_cr; /* the last line ended in a CR, whose LF may be yet to come */
	Byte plain[256]; /* the clean form of each byte that needs no context; else 0 */
} text;

static int char_at(int *offset) {
	if (byte_at(*offset) == EOF)
		return EOF;
	int c = file.encoding == UTF8 ? decode_utf8(offset) : decode_utf16(offset);
	return c >= 0xFF01 && c <= 0xFF5E ? c - 0xFF01 + '!' : c;
}

static int lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static bool is_digit(int c) { return c >= '0' && c <= '9'; }

static bool is_invisible(int c) {
	return c == BYTE_ORDER_MARK || (c >= 0x200B && c <= 0x200F) || c == 0x2060 || c == 0x1A;
}

static bool is_separator(int c) {
	return (c > 0 && c < 0x80 && strchr(" \t,;\"'`[](){}", c)) || c == 0xA0 || c == 0x202F ||
		c == 0x3000 || (c >= 0x2000 && c <= 0x200A) || (c >= 0x2018 && c <= 0x201F);
}

static void detect_encoding(void) {
	int first = byte_at(0);
	bool marked = first >= 0xFE && byte_at(1) == (first ^ 1);
	file.encoding = !marked ? UTF8 : first == 0xFF ? UTF16_LE : UTF16_BE;
	for (int c = 0; c < 0x80 && !marked; c++)
		text.plain[c] = (Byte)(is_separator(c) ? ' ' : c > '/' ? c : 0);
	text.plain['\n'] = text.plain['\r'] = marked ? 0 : '\n';
}

/* If `rest` follows what was peeked, widens the peek to cover it. */
static bool continues_with(String rest) {
	int width = text.width, span = text.span;
	for (; *rest; span++) {
		int c = char_at(&width);
		if (lower(c) == *rest)
			rest++;
		else if (!is_invisible(c) || width > LOOKAHEAD)
			return false;
	}
	text.width = width;
	text.span = span;
	return true;
}

static void skip_char(void) {
	file.at += text.width;
	text.here.column += text.span;
}

static void skip_line_end(void) {
	text.after_cr = file.at[file.encoding == UTF16_BE] == '\r';
	file.at += text.width;
	text.here.line++;
	text.here.column = 1;
}

static int peek_unusual(void) {
	if (file.encoding == UNDECIDED)
		detect_encoding();
	for (bool comment = false;; skip_char()) {
		text.width = 0;
		int c = char_at(&text.width);
		text.span = c != BYTE_ORDER_MARK;
		if (c <= 0 || c == '\n' || c == '\r')
			return c > 0 ? '\n' : c;
		comment = comment || c == '#' || (c == '/' && continues_with("/"));
		if (!comment && !is_invisible(c))
			return is_separator(c) || (c == '&' && continues_with("nbsp;")) ? ' ' : c;
	}
}

static inline int peek_char(void) {
	text.width = text.span = 1;
	return text.plain[*file.at] ? text.plain[*file.at] : peek_unusual();
}

/* A CR ends its line at once, since waiting for an LF would hold back an answer. What is
 * left of CR LF or CR CR LF goes when the next line is wanted. */
static void skip_rest_of_cr(void) {
	text.width = 0;
	if (text.after_cr && (continues_with("\n") || continues_with("\r\n")))
		file.at += text.width;
	text.after_cr = false;
}

/* == Words == */

enum { WORD_SIZE = 32, NONE = -1 };

typedef enum { NUMBER, NAME, LINE_END, FILE_END } Kind;

typedef struct {
	Kind kind;
	bool first, joined; /* first on its line; not parted from the word before */
	bool huge, garbled; /* past 64 bits; with bytes above ASCII that are unsafe to show */
	Wide value; /* of a name, a hash */
	Position at;
	char text[2 * WORD_SIZE + 4];
} Word;

static struct {
	Word ahead[2];
	int count;
	bool mid_line;
	bool like_scanf; /* line ends mean nothing, and a number stops at its last digit */
} words;

static void start_reading(String name, int fd) {
	memset(&text, 0, sizeof text);
	memset(&words, 0, sizeof words);
	text.here.line = text.here.column = file.last_read = 1;
	file.name = name;
	file.fd = fd;
	file.encoding = UNDECIDED;
	file.at = file.end = file.bytes;
}

/* Returns the length kept. '=' and ':' are names by themselves. A name too long for any
 * game comes in parts, cut at punctuation where it has some. */
static int read_letters(Word *word, int c) {
	int length = 0;
	for (; is_digit(c); skip_char(), c = peek_char()) {
		unsigned digit = (unsigned)c - '0';
		word->huge |= word->value >= UINT64_MAX / 10 && word->value > (UINT64_MAX - digit) / 10;
		word->value = word->huge ? UINT64_MAX : word->value * 10 + digit;
		if (length <= WORD_SIZE)
			word->text[length++] = (char)c;
	}
	if (length > 0 && words.like_scanf)
		return length;
	if (length == 0 && (c == '=' || c == ':')) {
		word->kind = NAME;
		skip_char();
		return encode(c, word->text);
	}
	for (; c > 0 && c != ' ' && c != '\n' && c != '=' && c != ':'; skip_char(), c = peek_char()) {
		if (length >= WORD_SIZE + 2 && (length >= 2 * WORD_SIZE || (c < 0x80 && ispunct(c))))
			break;
		word->kind = NAME;
		word->value = word->value * 10 + (unsigned)c;
		if (c >= 0x80)
			word->garbled |= c < 0xA0 || c >= STRAY || (c >= 0x2028 && c <= 0x202E);
		length += encode(c, word->text + length);
	}
	return length;
}

static void read_word(Word *word) {
	skip_rest_of_cr();
	int c = peek_char();
	word->joined = c != ' ';
	for (; c == ' '; c = peek_char())
		skip_char();
	word->at = text.here;
	word->first = !words.mid_line;
	words.mid_line = c != '\n';
	if (c == 0) {
		skip_char();
		fail(word->at, "found a NUL byte; if this is UTF-16 without its mark, save it as UTF-8");
	}
	word->kind = c == EOF ? FILE_END : words.mid_line ? NUMBER : LINE_END;
	word->value = 0;
	word->huge = word->garbled = false;
	word->text[word->kind == NUMBER ? read_letters(word, c) : 0] = 0;
	if (!words.mid_line)
		skip_line_end();
}

/* The next word, read only now, so that nothing waits for input it does not need. */
static inline const Word *look(void) {
	for (; words.count == 0; words.count = words.ahead->kind != LINE_END || !words.like_scanf)
		read_word(words.ahead);
	return words.ahead;
}

static const Word *look_further(void) {
	if (words.count == 1)
		read_word(&words.ahead[1]);
	words.count = 2;
	return &words.ahead[1];
}

static void take(void) {
	if (--words.count > 0)
		words.ahead[0] = words.ahead[1];
}

static bool at_end(void) { return look()->kind >= LINE_END; }
static bool at_number(void) { return look()->kind == NUMBER; }

static bool take_if(bool wanted) {
	if (wanted)
		take();
	return wanted;
}

static bool take_line_end(void) { return take_if(look()->kind == LINE_END); }

static inline bool spells(String written, String name) {
	for (; lower(*written) == *name; written++, name++)
		if (!*name)
			return true;
	return false;
}

/* The list ends with NULL. */
static int find_word(String written, const String *list) {
	for (int i = 0; list[i]; i++)
		if (spells(written, list[i]))
			return i;
	return NONE;
}

static inline bool at_word(String name) { return spells(look()->text, name); }
static inline bool take_word(String name) { return take_if(at_word(name)); }
static bool at_break(void) { return at_end() || at_word("restart") || at_word("quit"); }

static String quoted(const Word *word) {
	char shown[4 * sizeof word->text] = "";
	const Byte *c = (const Byte *)word->text;
	for (char *end = shown; *c && (end < shown + WORD_SIZE || (*c >> 6 == 2 && !word->garbled));
		 c++)
		end += snprintf(end, 5, iscntrl(*c) || (*c > 0x7F && word->garbled) ? "\\x%02X" : "%c", *c);
	return say("'%s%s'", shown, *c ? "..." : "");
}

GNU(noreturn) static void refuse(String allowed) {
	String end = look()->kind == FILE_END ? "the end of the file" : "the end of the line";
	fail(look()->at, say("found %s; %s", at_end() ? end : quoted(look()), allowed));
}

static Wide expect_wide(String what, Wide low, Wide high) {
	Wide value = look()->value;
	if (!at_number() || look()->huge || value < low || value > high)
		refuse(say("%s must be a number from %llu to %llu", what, low, high));
	take();
	return value;
}

static int expect_number(String what, int low, int high) {
	return (int)expect_wide(what, (Wide)low, (Wide)high);
}

/* The fast way through tidy files. True if the next line has arrived and is just `count`
 * numbers of one or two digits, none above `most`. Then skip_line_end() takes it. */
static inline bool peek_plain_line(Byte *values, int count, int most) {
	if (words.count > 0 || words.mid_line || file.encoding != UTF8)
		return false;
	skip_rest_of_cr();
	const Byte *at = file.at;
	for (int i = 0; i < count; i++) {
		int value = *at - '0';
		if (!is_digit(*at++))
			return false;
		if (is_digit(*at))
			value = value * 10 + *at++ - '0';
		if (value > most || is_digit(*at))
			return false;
		values[i] = (Byte)value;
		if (text.plain[*at] == ' ')
			at++;
	}
	at += *at == '\r';
	text.width = (int)(at - file.at) + 1;
	return *at == '\n';
}

/* == Random: SplitMix64 == */

static Wide random_state;

static int random_bits(int count) {
	Wide z = random_state += 0x9E3779B97F4A7C15U;
	z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9U;
	z = (z ^ z >> 27) * 0x94D049BB133111EBU;
	return (int)((z ^ z >> 31) >> (64 - count));
}

/* == Grid: state and rules ==
 * A stack is a chain: its cell names the top piece, and each piece the one below it. So a
 * move costs the same on any board. Blue cells ring the board and stand for its edge. */

enum { WINNING_STACK = 4, LEAST_STRIDE = 16 };
enum { WHITE, RED, BLUE };

typedef enum { STEP, BOUNCE, STAY, RIDE } Action;

/* No padding, so that memcmp compares two states exactly. */
typedef struct {
	int32_t cell;
	uint16_t below, heading; /* right, left, up, down from 0; ^ 1 reverses it */
} Piece;

static struct {
	int n, k, stride;
	Piece *piece, *snapshot; /* by number, from 1; `piece` owns the memory of all four */
	uint16_t *top; /* by cell; 0 if empty */
	Byte *colour;
} grid;

static void allocate_grid(void) {
	grid.stride = MAX(grid.n + 2, +LEAST_STRIDE);
	size_t cells = (size_t)grid.stride * (size_t)grid.stride;
	size_t pieces = (size_t)grid.k + 1;
	free(grid.piece);
	grid.piece = (Piece *)calloc(1, 2 * pieces * sizeof(Piece) + cells * (sizeof *grid.top + 1));
	if (!grid.piece)
		fail(NOWHERE, "out of memory");
	grid.snapshot = grid.piece + pieces;
	grid.top = (uint16_t *)(grid.snapshot + pieces);
	grid.colour = (Byte *)memset(grid.top + cells, BLUE, cells);
}

static int cell_at(int row, int column) { return row * grid.stride + column; }

static int cell_ahead(const Piece *piece) {
	const int steps[] = {1, -1, -grid.stride, grid.stride};
	return piece->cell + steps[piece->heading];
}

static int stack_height(int cell) {
	int height = 0;
	for (int number = grid.top[cell]; number; number = grid.piece[number].below)
		height++;
	return height;
}

static void drop_piece(int number, int cell) {
	grid.piece[number].cell = cell;
	grid.piece[number].below = grid.top[cell];
	grid.top[cell] = (uint16_t)number;
}

/* Moves a piece and all that lie on it, upside down if they land on red. */
static void carry_load(int number, int from, int to) {
	int load[WINNING_STACK]; /* from the top down */
	int count = 0;
	do {
		load[count] = grid.top[from];
		grid.top[from] = grid.piece[load[count]].below;
	} while (load[count++] != number);
	for (int i = 0; i < count; i++)
		drop_piece(load[grid.colour[to] == RED ? i : count - 1 - i], to);
}

static Action move_piece(int number) {
	Piece *mover = &grid.piece[number];
	if (setting[CARRY] && mover->below)
		return RIDE;
	bool blocked = grid.colour[cell_ahead(mover)] == BLUE;
	if (blocked)
		mover->heading ^= 1;
	if (grid.colour[cell_ahead(mover)] == BLUE)
		return STAY;
	carry_load(number, mover->cell, cell_ahead(mover));
	return blocked ? BOUNCE : STEP;
}

/* == Grid: trace and picture == */

static const String COLOURS[] = {"white", "red", "blue"};

static String cell_name(int cell) { return say("%d,%d", cell / grid.stride, cell % grid.stride); }

static String piece_label(int number, bool arrow) {
	return say("%d%.*s", number, arrow, &"><^v"[grid.piece[number].heading]);
}

/* From the bottom up. */
static String stack_text(int cell, bool arrows) {
	String list = "";
	for (int number = grid.top[cell]; number; number = grid.piece[number].below)
		list = say(",%s%s", piece_label(number, arrows), list);
	return list + 1;
}

static void trace_grid_move(int turn, int number, int from, Action action) {
	static const String ACTIONS[] = {"step", "bounce", "stay", "ride"};
	static const String HEADINGS[] = {"right", "left", "up", "down"};
	int to = grid.piece[number].cell;
	printf(" turn=%d piece=%d from=%s to=%s colour=%s move=%s facing=%s stack=%s\n", turn, number,
		cell_name(from), cell_name(to), COLOURS[grid.colour[to]], ACTIONS[action],
		HEADINGS[grid.piece[number].heading], stack_text(to, false));
	check_output();
}

static void draw_grid_row(int row, int width) {
	static const int INKS[] = {FAINT, RED_INK, BLUE_INK};
	int base = 0;
	for (int column = 1; column <= grid.n; column++)
		base = MAX(base, stack_height(cell_at(row, column)) - 1);
	paint(base, 0, PLAIN, say("%2d |", row));
	for (int column = 1; column <= grid.n; column++) {
		int cell = cell_at(row, column);
		int line = base - stack_height(cell);
		paint(base, column * width, INKS[grid.colour[cell]], say("%c", ".RB"[grid.colour[cell]]));
		for (int number = grid.top[cell]; number; number = grid.piece[number].below)
			paint(++line, column * width + 1, PLAYER_INK, piece_label(number, true));
	}
	print_canvas();
}

static void draw_grid(int turn) {
	int width = 4 + (int)strlen(say("%d", grid.k));
	bool fits = (grid.n + 1) * width <= WIDTH;
	printf(" after turn %d (%s)\n", turn,
		fits ? ". white, R red, B blue" : "too wide to draw; stacks from the bottom up");
	for (int cell = 0; !fits && cell < cell_at(grid.n + 1, 0); cell++)
		if (grid.top[cell])
			printf(
				" %s %s %s\n", cell_name(cell), COLOURS[grid.colour[cell]], stack_text(cell, true));
	for (int column = 1; fits && column <= grid.n; column++)
		paint(0, column * width, PLAIN, say("%d", column));
	print_canvas();
	for (int row = 1; fits && row <= grid.n; row++)
		draw_grid_row(row, width);
}

/* == Grid: the plain kernel == */

/* Returns the cell of the stack that ends the game, or 0. */
static int play_grid_turn(int turn) {
	for (int number = 1; number <= grid.k; number++) {
		int from = grid.piece[number].cell;
		Action action = move_piece(number);
		if (option[TRACE])
			trace_grid_move(turn, number, from, action);
		if (stack_height(grid.piece[number].cell) >= WINNING_STACK)
			return grid.piece[number].cell;
	}
	return 0;
}

/* A game that comes back to a snapshot never ends. Taken after turns 0, 1, 2, 4, ..., they
 * catch any cycle within a few laps. */
static int play_grid(void) {
	size_t size = (size_t)(grid.k + 1) * sizeof(Piece);
	int turn = 0, snapshot_turn = 0, last_cell = 0;
	bool repeated = false;
	while (!last_cell && !repeated && turn < setting[LIMIT]) {
		if (option[DRAW_TURNS])
			draw_grid(turn);
		if ((turn & (turn - 1)) == 0) {
			memcpy(grid.snapshot, grid.piece, size);
			snapshot_turn = turn;
		}
		last_cell = play_grid_turn(++turn);
		repeated = memcmp(grid.snapshot, grid.piece, size) == 0;
	}
	if (option[DRAW])
		draw_grid(turn);
	if (option[TRACE] && last_cell)
		printf(" end: turn=%d at=%s stack=%s\n", turn, cell_name(last_cell),
			stack_text(last_cell, false));
	else if (option[TRACE] && repeated)
		printf(" end: never; turns %d and %d leave the same state\n", snapshot_turn, turn);
	else if (option[TRACE])
		printf(" end: no stack of four within limit=%d\n", turn);
	return last_cell ? turn : -1;
}

/* == Grid: the batch kernel ==
 * Plays judge-size games side by side, one in each byte lane of a vector. A comparison gives
 * -1 or 0 in each lane. See docs/performance.md. */

#if defined __GNUC__ && defined __x86_64__ && !defined _WIN32 && !defined ONLINE_JUDGE
#include <immintrin.h>
#define AVX2 GNU(target("avx2"))
#define SIMD(name, a, b) ((Lanes)_mm256_##name((__m256i)(a), (__m256i)(b)))

enum { LANES = 32, LAP = 8, QUEUE_SIZE = 4096, WORTH_BATCHING = 8, LONGEST = 100000 };
enum { ROW = LEAST_STRIDE, CELLS = ROW * ROW, BIAS = 128, WALLED_IN = 2 * ROW - 1 };

typedef signed char Lane;
typedef Lane Lanes GNU(vector_size(LANES));

typedef struct Job {
	struct Job *next;
	int k, turn; /* `turn` becomes the answer */
	Piece piece[JUDGE_K + 1];
	Byte colour[CELLS];
} Job;

/* A piece is three vectors: its cell less BIAS, how many lie on it, and its heading, as the
 * two bits of `around` that hold the colour ahead. */
enum { CELL, DEPTH, AHEAD, FIELDS };

typedef struct {
	Lanes now[JUDGE_K * FIELDS], snapshot[JUDGE_K * FIELDS];
	Lanes seen; /* `around`, at the piece about to move */
	Lanes deepest; /* the greatest DEPTH so far */
	Lanes repeated, lived; /* lived: the turns of this lap that did not end the game */
	Job *job[LANES];
	Byte around[LANES][CELLS]; /* by cell: its four neighbours' colours */
} Group;

static struct {
	int count, streak; /* streak: games since the answers were last wanted */
	Job *waiting[JUDGE_K + 1]; /* by k, so that games of one size play together */
	Job idle, job[QUEUE_SIZE];
} queue;

AVX2 static void load_lane(Group *__restrict group, int lane) {
	int k = JUDGE_K;
	while (k > 0 && !queue.waiting[k])
		k--;
	Job *job = group->job[lane] = k ? queue.waiting[k] : &queue.idle;
	queue.waiting[k] = job->next;
	for (int i = ROW; i < ROW * (JUDGE_N + 1); i++)
		group->around[lane][i] = (Byte)(job->colour[i + 1] | job->colour[i - 1] << 2 |
			job->colour[i - ROW] << 4 | job->colour[i + ROW] << 6);
	for (int i = 0; i < JUDGE_K; i++) { /* spare pieces wait where they cannot move */
		const Piece *piece = &job->piece[i + 1];
		Lanes *now = group->now + i * FIELDS;
		now[CELL][lane] = (Lane)((i < k ? piece->cell : +WALLED_IN) - BIAS);
		now[AHEAD][lane] = (Lane)(3 << 2 * piece->heading);
		now[DEPTH][lane] = 0;
		for (int below = i < k ? piece->below : 0; below; below = job->piece[below].below)
			group->now[(below - 1) * FIELDS + DEPTH][lane]++;
	}
	group->deepest[lane] = group->repeated[lane] = 0;
}

/* The one step that goes lane by lane. */
AVX2 static inline void look_around(Group *group, const Lane *cell) {
#pragma GCC unroll 32
	for (int lane = 0; lane < LANES; lane++)
		((Byte *)&group->seen)[lane] = (group->around[lane] + BIAS)[cell[lane]];
}

AVX2 static inline void move_lanes(Group *group, Lanes *mover, const Lanes *end) {
	const Lane blues = (Lane)0xAA;
	Lanes from = mover[CELL], deepest = group->deepest;
	Lanes load = mover[DEPTH] + 1; /* how many pieces move: 0 to stay */
	for (Lanes *other = group->now; setting[CARRY] && other < end; other += FIELDS)
		load &= ~((other[CELL] == from) & (other[DEPTH] > mover[DEPTH]));
	Lanes upright = (mover[AHEAD] & 0x0F) == 0;
	mover[AHEAD] ^= (load > 0) & ((group->seen & mover[AHEAD] & blues) != 0) & (upright ^ 0x0F);
	Lanes colour = group->seen & mover[AHEAD];
	load &= (colour & blues) == 0;
	Lanes forward = (mover[AHEAD] & 0x3C) == 0;
	Lanes to = from + forward - (((upright & (ROW - 1)) + 1) ^ forward);
	Lanes red = colour != 0;
#pragma GCC unroll 10
	for (Lanes *other = group->now; other < end; other += FIELDS) {
		/* Negative for the load, which lands at depth + load, or on red at ~depth. */
		Lanes depth =
			other[DEPTH] + SIMD(sign_epi8, load, (other[CELL] == from) - (other[CELL] == to));
		other[CELL] = (Lanes)_mm256_blendv_epi8((__m256i)other[CELL], (__m256i)to, (__m256i)depth);
		other[DEPTH] = SIMD(min_epu8, depth, (depth ^ red) + (load & ~red));
		deepest = SIMD(max_epi8, deepest, other[DEPTH]);
	}
	group->deepest = deepest;
}

AVX2 static inline void end_turn(Group *group, int size) {
	Lanes changed = {0};
	for (int i = 0; i < size; i++)
		changed |= group->now[i] ^ group->snapshot[i];
	group->repeated |= changed == 0;
	group->lived -= group->deepest < WINNING_STACK - 1;
}

/* Between laps: answers finished games, refills lanes, takes snapshots. Returns the top k. */
AVX2 static int tend_lanes(Group *group, int k) {
	Lanes due = {0};
	for (int lane = 0; lane < LANES; lane++) {
		Job *job = group->job[lane];
		bool ended = group->lived[lane] < LAP;
		if (!job) {
			load_lane(group, lane);
		} else if (job->k) {
			job->turn += group->lived[lane] + ended;
			if (ended || group->repeated[lane] || job->turn >= setting[LIMIT]) {
				job->turn = ended && job->turn <= setting[LIMIT] ? job->turn : -1;
				load_lane(group, lane);
			}
		}
		job = group->job[lane];
		due[lane] = job->turn & (job->turn - 1) ? 0 : -1;
		k = MAX(k, job->k);
	}
	group->lived &= 0;
	for (int i = 0; i < JUDGE_K * FIELDS; i++)
		group->snapshot[i] ^= (group->snapshot[i] ^ group->now[i]) & due;
	return k;
}

/* With two groups, one computes while the other's look-ups land. */
AVX2 static void play_queue(void) {
	static Group a, b;
	memset(queue.idle.colour, BLUE, CELLS);
	memset(&a, 0, sizeof a);
	b = a;
	for (int size = 0; (size = FIELDS * tend_lanes(&a, tend_lanes(&b, 0))) > 0;) {
		for (int turn = 0; turn < LAP; turn++) {
			for (int i = 0; i < size; i += FIELDS) {
				look_around(&a, (Lane *)(a.now + i));
				look_around(&b, (Lane *)(b.now + i));
				move_lanes(&a, a.now + i, a.now + size);
				move_lanes(&b, b.now + i, b.now + size);
			}
			end_turn(&a, size);
			end_turn(&b, size);
		}
	}
}

static void drain_queue(void) {
	if (queue.count > 0)
		play_queue();
	for (int i = 0; i < queue.count; i++)
		print_answer(say("%d", queue.job[i].turn));
	queue.count = queue.streak = 0;
}

/* False if the plain kernel must play this game, or is quicker. */
static bool queue_grid(void) {
	if (queue.count == QUEUE_SIZE || grid.n > JUDGE_N || grid.k > JUDGE_K ||
		setting[LIMIT] > LONGEST)
		drain_queue(); /* and so ends the streak */
	if (option[TRACE] || option[DRAW] || !__builtin_cpu_supports("avx2") ||
		queue.streak++ < WORTH_BATCHING)
		return false;
	Job *job = &queue.job[queue.count++];
	job->next = queue.waiting[grid.k];
	queue.waiting[job->k = grid.k] = job;
	job->turn = 0;
	memcpy(job->piece, grid.piece, (size_t)(grid.k + 1) * sizeof(Piece));
	memcpy(job->colour, grid.colour, CELLS);
	return true;
}
#else
static void drain_queue(void) {}
static bool queue_grid(void) { return false; }
#endif

/* == Grid: reading == */

static void read_grid_row(int row, bool one_line) {
	Byte *colours = grid.colour + cell_at(row, 1);
	if (peek_plain_line(colours, grid.n, BLUE)) {
		skip_line_end();
		return;
	}
	while (!one_line && take_line_end())
		continue;
	long long count = 0;
	for (; count < grid.n && !at_end(); take()) {
		if (!at_number() || look()->value > BLUE)
			refuse(say("a colour in row %d must be 0 (white), 1 (red) or 2 (blue)", row));
		colours[count++] = (Byte)look()->value;
	}
	if (count == grid.n && one_line)
		return;
	Position at = look()->at;
	for (; at_number(); take())
		count++;
	if (count != grid.n)
		fail(at,
			say("row %d has %lld colour%s; this board needs %d%s", row, count,
				count == 1 ? "" : "s", grid.n,
				one_line ? " (a line holds n and k alone, or the whole case)" : ""));
	if (!take_line_end() && !at_end())
		refuse(say("row %d ends after %d colours", row, grid.n));
}

static bool place_piece(int number, int row, int column, int direction) {
	if (stack_height(cell_at(row, column)) >= (option[STRICT] ? 1 : WINNING_STACK - 1))
		return false;
	drop_piece(number, cell_at(row, column));
	grid.piece[number].heading = (uint16_t)(direction - 1);
	return true;
}

static void read_grid_piece(int number, bool one_line) {
	Byte plain[3];
	if (peek_plain_line(plain, 3, grid.n) && plain[0] && plain[1] && plain[2] && plain[2] <= 4 &&
		place_piece(number, plain[0], plain[1], plain[2])) {
		skip_line_end();
		return;
	}
	while (!one_line && take_line_end())
		continue;
	if (!at_number())
		refuse(say("piece %d of %d needs a row, a column and a direction", number, grid.k));
	Position at = look()->at;
	int row = expect_number("a piece's row", 1, grid.n);
	int column = expect_number("a piece's column", 1, grid.n);
	if (!place_piece(number, row, column, expect_number("a piece's direction", 1, 4)))
		fail(at,
			say("piece %d starts on a taken cell; %s", number,
				option[STRICT] ? "--strict allows one on each" : "at most three may share one"));
	bool line_ends = !words.like_scanf && (!one_line || number == grid.k);
	if (line_ends && !take_line_end() && !at_break())
		refuse(say("piece %d's line ends after its row, column and direction", number));
}

static bool read_grid(void) {
	if (!at_number())
		return false;
	if (option[STRICT]) {
		grid.n = expect_number("under --strict, n", JUDGE_LEAST, JUDGE_N);
		grid.k = expect_number("under --strict, k", JUDGE_LEAST, JUDGE_K);
	} else {
		Wide most = MAX_MOVES / (Wide)setting[LIMIT];
		grid.n = expect_number("the board's size n", 1, MAX_N);
		grid.k = most < MAX_K ? expect_number("under this limit, k", 1, (int)most)
							  : expect_number("the piece count k", 1, MAX_K);
	}
	allocate_grid();
	bool one_line = !take_line_end() && !at_end();
	for (int row = 1; row <= grid.n; row++)
		read_grid_row(row, one_line);
	for (int number = 1; number <= grid.k; number++)
		read_grid_piece(number, one_line);
	return true;
}

static void answer_grid(void) {
	if (!queue_grid())
		print_answer(say("%d", play_grid()));
}

static void prompt_grid(void) { puts(" Type a case: n k, n rows of colours, k pieces."); }

/* == Ownership == */

enum { RING_CELLS = 16, SEATS = 4 };

static const String RING_WORDS[] = {"roll", "autoplay", NULL};

static struct {
	int at[SEATS], owned[SEATS], claimed;
	char owner[RING_CELLS]; /* a player's letter, or 0 */
	Wide round;
} ring;

static bool ring_full(void) { return ring.claimed == RING_CELLS - 1; }

/* True if the move claims its cell. */
static bool move_on_ring(int player, int die) {
	int cell = ring.at[player] = (ring.at[player] + die) % RING_CELLS;
	if (cell == 0 || ring.owner[cell])
		return false;
	ring.owner[cell] = (char)('A' + player);
	ring.owned[player]++;
	ring.claimed++;
	return true;
}

static void draw_ring(void) {
	const Point centre = {33, 6};
	for (int cell = 0; cell < RING_CELLS; cell++) {
		Point at = on_ellipse(centre, centre, (double)cell / RING_CELLS);
		char owner = ring.owner[cell];
		String label = say("[%d %c]", cell, owner ? owner : '-');
		for (int player = 0; player < SEATS; player++)
			if (ring.at[player] == cell)
				label = say("%s%c", label, 'a' + player);
		paint((int)at.y, (int)at.x, owner ? PLAYER_INK + owner - 'A' : PLAIN, label);
	}
	paint(5, 29, PLAIN, say("after round %llu", ring.round));
	paint(7, 26, FAINT, "[cell OWNER]players");
	print_canvas();
}

static void play_round(bool written) {
	int dice[SEATS];
	for (int player = 0; player < SEATS; player++)
		dice[player] =
			written ? expect_number("each of a round's four dice", 1, 4) : random_bits(2) + 1;
	if (ring_full())
		return;
	ring.round++;
	for (int player = 0; player < SEATS && !ring_full(); player++) {
		bool claimed = move_on_ring(player, dice[player]);
		char owner = ring.owner[ring.at[player]];
		if (option[TRACE])
			printf(" round=%llu player=%c die=%d cell=%d %s\n", ring.round, 'A' + player,
				dice[player], ring.at[player],
				claimed ? "claimed" : say("owner=%c", owner ? owner : '-'));
	}
	if (option[DRAW_TURNS])
		draw_ring();
}

static void begin_ring(void) {
	memset(&ring, 0, sizeof ring);
	if (option[DRAW_TURNS])
		draw_ring();
}

static bool read_ring_entry(void) {
	int rolls = 0;
	if (at_number()) {
		play_round(true);
	} else if (at_end() || take_word("roll")) { /* an end is Enter, under --play */
		if (!at_number() && !at_break() && find_word(look()->text, RING_WORDS) == NONE &&
			!at_word("a"))
			return false;
		rolls = at_number() ? expect_number("a count of rounds", 1, MAX_TURNS) : 1;
	} else if (take_word("autoplay")) {
		rolls = MAX_TURNS;
	} else if (!take_word("a")) {
		return false;
	} else if (!take_word("b") || !take_word("c") || !take_word("d")) {
		refuse("the column heads are A B C D (# starts a comment)");
	}
	while (rolls-- > 0 && !ring_full())
		play_round(false);
	return true;
}

static String ring_score(void) {
	return say("A=%d B=%d C=%d D=%d", ring.owned[0], ring.owned[1], ring.owned[2], ring.owned[3]);
}

static void answer_ring(void) {
	if (option[DRAW] && !option[TRACE])
		draw_ring();
	print_answer(ring_score());
}

static void prompt_ring(void) {
	printf(" %s. %s\n", ring_score(),
		ring_full() ? "Game over: restart or quit." : "Enter rolls a round, A first.");
}

/* == Yutnori: state and rules ==
 * Stations have the same numbers on every board: START, the rim from 1, two on each spoke
 * (outer, then inner), CENTRE, END. Players and pieces count from 0. */

enum { START, SIDE = 5, SPOKES = SIDE * MAX_SIDES + 1, CENTRE = SPOKES + 2 * MAX_SIDES, END };

/* A throw's value is its steps, except for back-do. The rest begin other entries. */
enum { BACKDO, DO, GAE, GEOL, YUT, MO, RANDOM, USE, AUTOPLAY, CHECK };

typedef int Station, Throw;

static struct {
	Byte at[MAX_PLAYERS][MAX_PIECES]; /* stations */
	int player, winner, owed, held_count;
	Wide throws;
	bool drawn; /* the last picture is still true */
	Byte held[MAX_HELD];
} yut;

/* By piece and station: the one walked before it, or START. A stack follows its leader's. */
static Byte routes[MAX_PLAYERS][MAX_PIECES][END + 1], leader[END + 1];

static Station outer(int spoke) { return SPOKES + 2 * (spoke - 1); }
static Station inner(int spoke) { return outer(spoke) + 1; }
static int spoke_of(Station station) { return (station - SPOKES) / 2 + 1; }

/* Where one forward step leads. Corners and the centre fork, and the short way is open
 * only to a move that starts on the fork. */
static Station next_station(Station at, Station from, bool starting) {
	int n = setting[SIDES];
	if (at == SIDE * n || at == END)
		return END;
	if (at == CENTRE)
		return inner(starting || (n == 4 && from == inner(2)) ? n : n - 1);
	if (at < SPOKES)
		return starting && at && at % SIDE == 0 && at / SIDE <= n - 2 ? outer(at / SIDE) : at + 1;
	int spoke = spoke_of(at);
	if (spoke <= n - 2)
		return at == outer(spoke) ? inner(spoke) : +CENTRE;
	return at == inner(spoke) ? outer(spoke) : SIDE * spoke;
}

/* Where a piece would stop. It lays its route ahead, which is harmless if it stays behind. */
static Station walk(int piece, Throw result) {
	static Byte ways[MAX_SIDES + 1][END][MO]; /* the steps from each station, once known */
	Station at = yut.at[yut.player][piece];
	Byte *before = routes[yut.player][at ? leader[at] : piece], *way = ways[setting[SIDES]][at];
	if (result == BACKDO) {
		if (before[at])
			return before[at];
		at = at > 1 ? at - 1 : SIDE * setting[SIDES];
		before[at] = START;
		return at;
	}
	for (int step = 0; step < MO; at = way[step++]) {
		if (!way[step])
			way[step] = (Byte)next_station(at, before[at], step == 0);
		before[way[step]] = (Byte)at;
	}
	return way[result - DO];
}

static bool can_move(int piece, Throw result) {
	Station at = yut.at[yut.player][piece];
	return at != END && (at != START || result != BACKDO);
}

/* NONE if no piece can move: a void back-do, or a player who has won. */
static int default_piece(Throw result) {
	for (int piece = 0; piece < setting[PIECES]; piece++)
		if (can_move(piece, result))
			return piece;
	return NONE;
}

static void send_stack(int player, Station from, Station to) {
	for (Byte *at = yut.at[player]; at < yut.at[player] + MAX_PIECES; at++)
		*at = *at == from ? (Byte)to : *at;
}

/* Whose pieces are on a station of the board, or NONE. */
static int player_on(Station station) {
	const Byte *at = (Byte *)memchr(yut.at, station, sizeof yut.at);
	return at && station != END ? (int)(at - (Byte *)yut.at) / MAX_PIECES : +NONE;
}

/* True if the move captures. */
static bool move_stack(int piece, Throw result) {
	Station from = yut.at[yut.player][piece], to = walk(piece, result);
	int met = player_on(to);
	bool captures = met != NONE && met != yut.player;
	if (captures)
		send_stack(met, to, START);
	if (from != START)
		send_stack(yut.player, from, to);
	yut.at[yut.player][piece] = (Byte)to;
	leader[to] = from == START ? (Byte)piece : leader[from];
	return captures;
}

/* Four sticks, a bit each; only the marked one flat is a back-do. */
static Throw random_throw(void) {
	int sticks = random_bits(4);
	int flat = (sticks & 1) + (sticks >> 1 & 1) + (sticks >> 2 & 1) + (sticks >> 3);
	return sticks == 1 ? +BACKDO : flat ? flat : +MO;
}

/* == Yutnori: trace and picture == */

/* The entries in order; then the Korean for do to mo in UTF-8, decomposed, and in CP949;
 * then every other spelling of back-do. */
static const String YUT_WORDS[] = {"backdo", "do", "gae", "geol", "yut", "mo", "random", "use",
	"autoplay", "\xEB\x8F\x84", "\xEA\xB0\x9C", "\xEA\xB1\xB8", "\xEC\x9C\xB7", "\xEB\xAA\xA8",
	"\xE1\x84\x83\xE1\x85\xA9", "\xE1\x84\x80\xE1\x85\xA2", "\xE1\x84\x80\xE1\x85\xA5\xE1\x86\xAF",
	"\xE1\x84\x8B\xE1\x85\xB2\xE1\x86\xBE", "\xE1\x84\x86\xE1\x85\xA9", "\xB5\xB5", "\xB0\xB3",
	"\xB0\xC9", "\xC0\xB7", "\xB8\xF0", "back-do", "back_do", "\xEB\xB9\xBD\xEB\x8F\x84",
	"\xEB\xB0\xB1\xEB\x8F\x84", "\xEB\x92\xB7\xEB\x8F\x84",
	"\xE1\x84\x88\xE1\x85\xA2\xE1\x86\xA8\xE1\x84\x83\xE1\x85\xA9",
	"\xE1\x84\x87\xE1\x85\xA2\xE1\x86\xA8\xE1\x84\x83\xE1\x85\xA9",
	"\xE1\x84\x83\xE1\x85\xB1\xE1\x86\xBA\xE1\x84\x83\xE1\x85\xA9", "\xBB\xAA\xB5\xB5",
	"\xB9\xE9\xB5\xB5", "\xB5\xDE\xB5\xB5", NULL};

static String station_name(Station at) {
	static char names[CENTRE][16] = {"start"};
	if (at >= CENTRE)
		return at == END ? "end" : "C";
	if (!*names[at])
		strcpy(names[at], at < SPOKES ? say("R%d", at) : say("S%d%c", spoke_of(at), "ba"[at % 2]));
	return names[at];
}

static String pieces_on(int player, Station station) {
	String list = "";
	for (int piece = 0; piece < setting[PIECES]; piece++)
		if (yut.at[player][piece] == station)
			list = say("%s,%d", list, piece + 1);
	return list + 1;
}

/* Before the move is made. */
static void trace_move(int piece, Throw result) {
	Station from = yut.at[yut.player][piece], to = from;
	printf(" pieces=%s", from ? pieces_on(yut.player, from) : say("%d", piece + 1));
	printf(" walk=%s", station_name(from));
	for (Throw part = result ? DO : BACKDO; part <= result && to != END; part++)
		printf(",%s", station_name(to = walk(piece, part)));
	int met = player_on(to);
	if (met != NONE)
		printf(" %s=p%d:%s", met == yut.player ? "stack" : "capture", met + 1, pieces_on(met, to));
}

static void paint_station(Station station, int row, int column) {
	int player = player_on(station);
	String here = player == NONE ? NULL : pieces_on(player, station);
	String label = here ? say(" [%c%c%s] ", 'A' + player, here[0], here[1] ? "+" : "")
						: say(" %s ", station_name(station));
	paint(row, column - (int)strlen(label) / 2, here ? PLAYER_INK + player : PLAIN, label);
}

/* Stations from `first` on, with dots between. On a steep line each stands where the line
 * crosses its row, which keeps the line straight. */
static void paint_line(Point from, Point to, Station first, int steps) {
	double rise = to.y - from.y;
	for (int half = 1; half < 2 * steps; half++) {
		double part = half * 0.5 / steps;
		int row = rounded(from.y + rise * part);
		if (rise * rise >= steps * steps)
			part = (row - from.y) / rise;
		int column = rounded(from.x + (to.x - from.x) * part);
		if (half % 2 == 0)
			paint_station(first++, row, column);
		else if (!canvas.glyph[row][column])
			paint(row, column, FAINT, ".");
	}
}

static void draw_yut(void) {
	/* By sides: a centre and radii that keep the labels apart. */
	static const Point SIZES[][2] = {{{23, 5}, {28.3, 7}}, {{33, 8}, {31.5, 8}}, {{35, 7}, {32, 8}},
		{{38, 12}, {36, 12}}, {{39, 12}, {39, 13}}};
	int n = setting[SIDES];
	const Point *size = SIZES[n - 4];
	Point corner = on_ellipse(size[0], size[1], 0.5 / n);
	for (int c = 1; c <= n; c++) {
		Point before = corner;
		corner = on_ellipse(size[0], size[1], (c + 0.5) / n);
		paint_line(before, corner, SIDE * (c - 1) + 1, SIDE);
		paint_line(corner, size[0], outer(c), 3);
		paint_station(SIDE * c, (int)corner.y, (int)corner.x);
	}
	paint_station(CENTRE, (int)size->y, (int)size->x);
	paint((int)corner.y, (int)corner.x + 4, FAINT, "home");
	for (int player = 0; player < setting[PLAYERS]; player++) {
		int row = canvas.height;
		paint(row, 0, PLAIN, say("player %d:", player + 1));
		for (int piece = 0; piece < setting[PIECES]; piece++)
			paint(row, 10 * piece + 10, PLAYER_INK + player,
				say("%c%d=%s", 'A' + player, piece + 1, station_name(yut.at[player][piece])));
	}
	print_canvas();
	yut.drawn = true;
}

/* == Yutnori: turns and reading == */

enum { HOLD = -2 }; /* in place of a piece, as NONE stands for the default piece */

static void end_move(int extra) {
	bool won = default_piece(DO) == NONE;
	bool turn_over = won || yut.owed + yut.held_count == 0;
	if (won)
		yut.winner = yut.player;
	if (option[TRACE] && won)
		printf("\n end: winner=%d\n", yut.winner + 1);
	else if (option[TRACE])
		puts(extra ? say(" extra=%d", extra) : "");
	if (option[DRAW_TURNS] && (turn_over || (option[PLAY] && !yut.drawn)))
		draw_yut();
	if (turn_over) {
		yut.player = (yut.player + 1) % setting[PLAYERS];
		yut.owed = 1;
	}
}

/* A checked entry: a new throw, or a result that was held. */
static void play_result(Throw result, int piece, bool thrown) {
	int extra = thrown && result >= YUT;
	if (piece == NONE || (piece >= 0 && !can_move(piece, result)))
		piece = default_piece(result);
	if (option[TRACE])
		printf(" player=%d %s=%s", yut.player + 1, thrown ? "throw" : "use", YUT_WORDS[result]);
	if (option[TRACE] && piece >= 0)
		trace_move(piece, result);
	else if (option[TRACE])
		printf(piece == HOLD ? " held" : " void");
	if (piece == HOLD)
		yut.held[yut.held_count++] = (Byte)result;
	if (piece >= 0) {
		extra += move_stack(piece, result);
		yut.drawn = false;
	}
	yut.throws += thrown;
	yut.owed += extra - thrown;
	end_move(extra);
}

static void play_held(int index, int piece) {
	Throw result = yut.held[index];
	memmove(yut.held + index, yut.held + index + 1, (size_t)(--yut.held_count - index));
	play_result(result, piece, false);
}

static void play_throw(Position at, Throw result, int piece) {
	if (yut.owed == 0)
		fail(at, say("player %d has no throw left; move by a held result", yut.player + 1));
	if (piece == HOLD && yut.held_count == MAX_HELD)
		fail(at, say("at most %d results may be held; use one", MAX_HELD));
	play_result(result == RANDOM ? random_throw() : result, piece, true);
}

/* What the next word begins, or NONE. */
static int next_entry(void) {
	static Byte guesses[256]; /* by hash, where such a name was last found */
	String name = look()->text;
	if (lower(*name) == 'p' && name[1] >= '1' && name[1] <= '4' && !name[2])
		return CHECK;
	Byte *guess = &guesses[look()->value % 256];
	int found = spells(name, YUT_WORDS[*guess]) ? *guess : find_word(name, YUT_WORDS);
	*guess = (Byte)MAX(found, 0);
	return found <= AUTOPLAY ? found : found < CHECK + 3 * MO ? (found - CHECK) % MO + DO : +BACKDO;
}

/* NONE if no piece is written. */
static int read_piece(Throw result) {
	if (!at_number())
		return NONE;
	Position at = look()->at;
	int piece = expect_number("a piece", 1, setting[PIECES]) - 1;
	if (yut.winner != NONE || can_move(piece, result))
		return piece;
	Station station = yut.at[yut.player][piece];
	int other = default_piece(station == END ? +DO : result);
	if (other != NONE)
		fail(at,
			say("piece %d is at %s, so it cannot move%s; try piece %d", piece + 1,
				station_name(station), station ? "" : " back", other + 1));
	return piece;
}

static bool read_move(int entry) {
	Position at = look()->at;
	bool thrown = entry != USE;
	if (!thrown)
		take();
	Throw result = thrown ? entry : next_entry();
	const Byte *held = thrown ? NULL : (Byte *)memchr(yut.held, result, (size_t)yut.held_count);
	if (!thrown && (result == NONE || result > MO || (!held && yut.winner == NONE)))
		refuse(say("use takes a result that player %d holds, as after 'mo hold'", yut.player + 1));
	take();
	int piece = thrown && take_word("hold") ? +HOLD : read_piece(result);
	if (piece == NONE && !at_break() && next_entry() == NONE)
		return false; /* a mistyped piece must not move the default one */
	if (yut.winner == NONE && held)
		play_held((int)(held - yut.held), piece);
	else if (yut.winner == NONE)
		play_throw(at, result, piece);
	return true;
}

/* Enter throws and holds; a number alone plays the oldest held result. */
static bool read_shortcut(void) {
	if (yut.winner != NONE)
		return at_end();
	if (at_end())
		play_throw(look()->at, RANDOM, HOLD);
	else if (!at_number() || !look()->first || look_further()->kind < LINE_END)
		return false;
	else if (yut.held_count == 0)
		refuse("nothing is held; press Enter to throw");
	else
		play_held(0, read_piece(yut.held[0]));
	return true;
}

static bool read_yut_entry(void) {
	if (option[PLAY] && read_shortcut())
		return true;
	if (at_number())
		refuse("a number is a piece, and follows a throw, as in 'gae 1'");
	int entry = next_entry();
	if (entry == NONE)
		return false;
	if (option[STRICT] && yut.winner != NONE)
		refuse("--strict allows no entry after the win");
	if (entry <= USE)
		return read_move(entry);
	if (entry == CHECK && yut.winner == NONE && look()->text[1] != '1' + yut.player)
		refuse(say("it is player %d's go (yut, mo and a capture earn a throw)", yut.player + 1));
	take();
	if (entry == CHECK)
		take_word(":");
	while (entry == AUTOPLAY && yut.winner == NONE) {
		if (yut.held_count > 0)
			play_held(0, NONE);
		else
			play_result(random_throw(), NONE, true);
	}
	return true;
}

static void begin_yut(void) {
	memset(&yut, 0, sizeof yut);
	yut.owed = 1;
	yut.winner = NONE;
	if (option[DRAW_TURNS])
		draw_yut();
}

static char *append(char *end, String more) {
	while ((*end = *more++))
		end++;
	return end;
}

static void answer_yut(void) {
	static const String STARTS[] = {" p1=", " p2=", " p3=", " p4="};
	if (option[DRAW] && !yut.drawn)
		draw_yut();
	char line[256], *end = line;
	if (yut.winner == NONE)
		end += sprintf(end, "winner=none throws=%llu next=%d", yut.throws, yut.player + 1);
	else
		end += sprintf(end, "winner=%d throws=%llu next=none", yut.winner + 1, yut.throws);
	for (int player = 0; player < setting[PLAYERS]; player++) {
		for (int piece = 0; piece < setting[PIECES]; piece++) {
			end = append(end, piece ? "," : STARTS[player]);
			end = append(end, station_name(yut.at[player][piece]));
		}
	}
	print_answer(line);
}

static void print_landings(Throw result) {
	fputs(default_piece(result) == NONE ? ": void" : ":", stdout);
	for (int piece = 0; piece < setting[PIECES]; piece++)
		if (can_move(piece, result))
			printf(" %d>%s", piece + 1, station_name(walk(piece, result)));
}

static void prompt_yut(void) {
	if (yut.winner != NONE) {
		printf(" Player %d wins! Type restart or quit.\n", yut.winner + 1);
		return;
	}
	printf(" Player %d (%c), %d owed, holds", yut.player + 1, 'A' + yut.player, yut.owed);
	for (int i = 0; i < yut.held_count; i++) {
		printf("%s %s", i ? ";" : "", YUT_WORDS[yut.held[i]]);
		if (!memchr(yut.held, yut.held[i], (size_t)i))
			print_landings(yut.held[i]);
	}
	puts(!yut.held_count ? " nothing. Enter throws." : yut.owed ? ". Piece or Enter?" : ". Piece?");
}

/* == The table of games == */

typedef struct {
	String name;
	unsigned keys; /* a bit for each */
	const String *words; /* those that no title may hold */
	void (*begin)(void); /* NULL if one entry is a whole case, with titles between cases */
	bool (*read_entry)(void); /* false if the next word is none of this game's */
	void (*answer)(void), (*prompt)(void);
	String reminder; /* for an error, and when --play opens */
	String example; /* for --help and help */
} Game;

static const Game GAMES[] = {
	{"grid", 1 << LIMIT | 1 << CARRY, NULL, NULL, read_grid, answer_grid, prompt_grid,
		"a case starts with two numbers, n and k",
		"  2 1    # n k\n"
		"  0 1    # n rows: 0 white, 1 red, 2 blue\n"
		"  2 0\n"
		"  1 1 4  # k pieces: row, column, direction (1 right, 2 left, 3 up, 4 down)\n"},
	{"ownership", 1 << SEED, RING_WORDS, begin_ring, read_ring_entry, answer_ring, prompt_ring,
		"entries are four dice (1 to 4), roll [N], autoplay",
		"  2,4,2,2   # a round: the dice of A, B, C and D\n"
		"  roll 3    # random rounds\n"
		"  autoplay  # roll until every cell is owned\n"},
	{"yutnori", 1 << SIDES | 1 << PLAYERS | 1 << PIECES | 1 << SEED, YUT_WORDS, begin_yut,
		read_yut_entry, answer_yut, prompt_yut,
		"entries are backdo|do|gae|geol|yut|mo|random [PIECE|hold], use, autoplay",
		"  gae 1       # move piece 1 by a throw: backdo -1, do 1, gae, geol, yut, mo 5\n"
		"  p2 mo hold  # check whose go it is; throw, and keep the result\n"
		"  use mo 1    # move by a held result\n"
		"  random 2    # throw at random; yut, mo and a capture earn another throw\n"
		"  autoplay    # play on until somebody has every piece past home\n"},
};

static const Game *const GAMES_END = GAMES + sizeof GAMES / sizeof *GAMES;

static const Game *game_named(String written) {
	for (const Game *game = GAMES; game < GAMES_END; game++)
		if (spells(written, game->name))
			return game;
	return NULL;
}

static int key_named(const Game *game, String written) {
	for (int key = 0; key < KEYS; key++)
		if (game->keys >> key & 1 && spells(written, SETTINGS[key].key))
			return key;
	return NONE;
}

/* NULL for a word that no game knows. */
static String explain_word(String written) {
	for (const Game *game = GAMES; game < GAMES_END; game++) {
		if (spells(written, game->name))
			return "a header must be first on its line";
		if (key_named(game, written) != NONE)
			return "a setting follows its game's name, on one line";
		if (game->words && find_word(written, game->words) != NONE)
			return say("that word belongs under the header %s", game->name);
	}
	return spells(written, "bottom") ? "write the header 'grid carry=bottom'" : NULL;
}

static String list_settings(const Game *game) {
	String list = game->name;
	for (int key = 0; key < KEYS; key++)
		if (game->keys >> key & 1)
			list = say("%s %s=%s", list, SETTINGS[key].key,
				key != CARRY ? say("%llu..%llu", SETTINGS[key].low, SETTINGS[key].high)
							 : "any|bottom");
	return list;
}

/* == Headers == */

typedef struct {
	const Game *game;
	unsigned written; /* a bit for each key */
	Wide values[KEYS];
} Header;

static Wide read_value(int key) {
	if (!take_word("="))
		refuse("a setting is written key=value");
	if (key != CARRY)
		return expect_wide(SETTINGS[key].key, SETTINGS[key].low, SETTINGS[key].high);
	bool bottom = take_word("bottom");
	if (!bottom && !take_word("any"))
		refuse("carry must be any or bottom");
	return bottom;
}

static Header read_header(void) {
	Header header = {game_named(look()->text), 0, {0}};
	if (!header.game)
		refuse("a header starts with grid, ownership or yutnori");
	for (int key = 0; key < KEYS; key++)
		header.values[key] = SETTINGS[key].usual;
	take();
	while (look()->kind == NAME) {
		int key = key_named(header.game, look()->text);
		if (key == NONE && !spells(look_further()->text, "="))
			break;
		if (key == NONE || header.written >> key & 1)
			refuse(say("the settings, each at most once, are: %s", list_settings(header.game)));
		take();
		header.written |= 1U << key;
		header.values[key] = read_value(key);
	}
	return header;
}

/* == Titles: the lines that are skipped between grid cases == */

/* Any sign in the next word that its line is input after all. */
static String sign_of_input(int *digit_runs) {
	String written = look()->text, sign = NULL;
	char part[sizeof look()->text]; /* words are split here at punctuation too */
	for (int i = 0, length = 0; written[i] && !sign; i++) {
		bool digits = is_digit(written[i]) && (i == 0 || !is_digit(written[i - 1]));
		if (digits && ++*digit_runs == 4)
			return "this line looks like data, but a case starts with two numbers";
		if (digits && strtoull(written + i, NULL, 10) == 17780 && !setting[CARRY])
			return "problem 17780 needs the header 'grid carry=bottom'";
		part[length] = written[i];
		length = ispunct((Byte)written[i]) ? 0 : length + 1;
		part[length] = 0;
		if (!written[i + 1] || ispunct((Byte)written[i + 1]))
			sign = explain_word(part);
	}
	bool lettered = isalpha((Byte)strchr(written, 0)[-1]);
	if (!sign && lettered && *look_further()->text == '=' && look_further()->joined)
		return "this looks like a header's setting";
	return sign;
}

/* Returns the title's first words, as one. */
static Word skip_title(void) {
	Word head = *look();
	for (int digit_runs = 0; !at_end(); take()) {
		String sign = sign_of_input(&digit_runs);
		if (sign || option[STRICT])
			refuse(say("%s (# makes the line a comment)", sign ? sign : "--strict skips no line"));
		if (!look()->first && strlen(head.text) < WORD_SIZE)
			sprintf(strchr(head.text, 0), "%.*s%.*s", !look()->joined, " ", WORD_SIZE + 3,
				look()->text);
		head.garbled |= look()->garbled;
	}
	return head;
}

static bool at_title(void) {
	if (at_word("quit"))
		return look_further()->kind < LINE_END;
	return at_number() ? look_further()->kind != NUMBER : !at_break();
}

/* == Running a file == */

/* A case is READY once its board is set up, and OPEN once it is owed an answer. */
typedef enum { IDLE, READY, OPEN } Stage;

static struct {
	const Game *game;
	Stage stage;
	bool started, bare; /* past the file's first word; under a grid header with no case yet */
	Wide cases, promised; /* how many so far, and the count on the first line */
	Word skipped; /* the title just before this case, if its line is not 0 */
} run;

static void begin_case(Stage stage) {
	if (run.stage == IDLE && run.game->begin) {
		run.game->begin();
		run.stage = stage;
	}
}

static void close_case(void) {
	if (run.stage == OPEN) {
		if (run.game->begin)
			drain_queue();
		run.game->answer();
		run.cases++;
		run.skipped.at.line = 0;
		run.bare = false;
	}
	run.stage = IDLE;
}

static void apply_header(const Header *header) {
	run.game = header->game;
	for (int key = 0; key < SEED; key++) {
		if (setting[key] != (int)header->values[key])
			drain_queue();
		setting[key] = (int)header->values[key];
	}
	random_state = header->values[SEED];
	if (!option[PLAY])
		return;
	if (!(header->written >> SEED & 1))
		random_state = (Wide)time(NULL) * 10000 + (Wide)clock();
	printf(" %s%s; also: help, restart, quit\n %s\n", run.game->name,
		run.game->begin ? say(" seed=%llu", random_state) : "", run.game->reminder);
}

static void switch_header(void) {
	if (run.bare && !option[PLAY])
		refuse("the grid header before it has no case");
	run.skipped.at.line = 0;
	if (!option[PLAY]) /* there, a bad header must leave the game going */
		close_case();
	Header header = read_header();
	close_case();
	apply_header(&header);
	begin_case(OPEN);
	run.bare = !run.game->begin;
}

static void read_entry(void) {
	begin_case(READY);
	if (!run.game->read_entry()) {
		String place = explain_word(look()->text);
		refuse(say("%s (# starts a comment)", place ? place : run.game->reminder));
	}
	run.stage = OPEN;
	if (!run.game->begin)
		close_case();
}

/* False if the file is to be read no further. */
static bool read_statement(void) {
	bool first_number = !run.started && at_number() && !run.game->begin;
#ifdef ONLINE_JUDGE
	words.like_scanf = first_number && !option[PLAY];
#endif
	if (look()->first && game_named(look()->text)) {
		switch_header();
	} else if (option[PLAY] && take_word("help")) {
		printf("%s  restart, quit\n", run.game->example);
	} else if (look()->first && !run.game->begin && !words.like_scanf && at_title()) {
		if (first_number && look_further()->kind >= LINE_END)
			run.promised = look()->value;
		run.skipped = skip_title();
	} else if (take_word("restart")) {
		close_case();
	} else if (take_word("quit")) {
		if (!at_end())
			refuse("quit must be last on its line");
		return false;
	} else {
		read_entry();
	}
	return !words.like_scanf;
}

static void read_statements(void) {
	for (bool more = true; more;) {
		if (option[PLAY] && !words.mid_line && words.count == 0) {
			begin_case(READY);
			run.game->prompt();
		}
		if (look()->kind == LINE_END) {
			if (option[PLAY] && look()->first && run.game->begin)
				read_entry();
			take();
		} else {
			more = !at_end() && read_statement();
			run.started = true;
		}
	}
	close_case();
	if ((run.bare || run.cases == 0) && !option[PLAY])
		refuse("a case is missing: n and k, or another game's header");
	if (run.cases < run.promised && !option[PLAY])
		refuse(say("the first line counts %llu cases; the file has %llu", run.promised, run.cases));
}

static void flush_answers(void) {
	drain_queue();
	fflush(stdout);
	check_output();
}

static void report_failure(void) {
	String line = failure.message;
	if (failure.at.line)
		line = say("%s:%lld:%lld: %s", file.name, failure.at.line, failure.at.column, line);
	if (failure.at.line && run.skipped.at.line)
		line = say("%s; the skipped line %s may be a misspelt header", line, quoted(&run.skipped));
	for (line = say("solver: %s", line); *line; line++)
		fputc(iscntrl((Byte)*line) ? '?' : *line, stderr);
	fputc('\n', stderr);
}

/* Every error in a file unwinds to here. */
static bool run_file(String path, const Header *header) {
	memset(&run, 0, sizeof run);
	if (setjmp(failure.unwind) == 0) {
		bool named = strcmp(path, "-") != 0;
		start_reading(named ? path : "<stdin>", named ? open(path, O_RDONLY) : 0);
		if (file.fd < 0)
			fail(NOWHERE, say("%s: %s", path, strerror(errno)));
		use_binary(file.fd);
		apply_header(header);
		if (option[PLAY])
			begin_case(OPEN);
	} else if (option[PLAY] && failure.at.line) {
		printf(" error: %s\n", failure.message);
		while (!take_line_end() && !at_end())
			take();
	} else {
		drain_queue();
		fflush(stdout);
		report_failure();
		return false;
	}
	read_statements();
	flush_answers();
	if (file.fd > 0)
		close(file.fd);
	return true;
}

/* == Command line == */

static void print_help(void) {
	puts(
		"usage: solver [OPTION...] [FILE...]\n"
		"  --header TEXT  the header that each file starts under\n"
		"  --numbered     put #1, #2, ... before the answers\n"
		"  --strict       refuse what the judge's statement forbids, and skip no line\n"
		"  --trace        show each move\n"
		"  --draw         show the final board; with --trace, each turn's\n"
		"  --play         play at the terminal\n"
		"  --help, --version");
	for (const Game *game = GAMES; game < GAMES_END; game++)
		printf("\n%s\n  %s\n%s", list_settings(game), game->name, game->example);
}

static Header parse_header(String written) {
	start_reading("--header", NONE);
	file.last_read = 0;
	file.at = (const Byte *)written;
	file.end = file.at + strlen(written);
	Header header = read_header();
	if (!at_end() || look_further()->kind != FILE_END)
		refuse("only key=value settings may follow the game's name");
	return header;
}

/* Gathers the paths at the front of argv, and counts them. */
static int read_arguments(char **argv, Header *header) {
	static const String FLAGS[] = {
		"--numbered", "--strict", "--trace", "--draw", "--play", "--help", "--version", NULL};
	String written = NULL;
	int paths = 0;
	bool only_paths = false;
	for (char **next = argv + 1; *next; next++) {
		int flag = find_word(*next, FLAGS);
		if (only_paths || **next != '-' || !(*next)[1])
			argv[paths++] = *next;
		else if (strcmp(*next, "--") == 0)
			only_paths = true;
		else if (strncmp(*next, "--header=", 9) == 0)
			written = *next + 9;
		else if (strcmp(*next, "--header") == 0 && next[1])
			written = *++next;
		else if (flag != NONE)
			option[flag] = true;
		else
			fail(NOWHERE, say("'%.40s' is unknown, or lacks its value; see solver --help", *next));
	}
	*header = parse_header(written ? written : option[PLAY] ? "yutnori" : DEFAULT_HEADER);
	option[TRACE] |= option[PLAY];
	option[DRAW] |= option[PLAY];
	option[DRAW_TURNS] = option[TRACE] && option[DRAW];
	return paths;
}

int main(int argc, char **argv) {
	static char output[READ_SIZE];
	(void)argc;
	use_binary(1);
	setvbuf(stdout, output, _IOFBF, sizeof output);
	setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
	file.before_wait = flush_answers;
	if (setjmp(failure.unwind) != 0) {
		report_failure();
		return ferror(stdout) ? 1 : 2; /* a failed write, or else bad usage */
	}
	Header header;
	int paths = read_arguments(argv, &header);
	if (option[HELP])
		print_help();
	else if (option[VERSION])
		puts("solver " RELEASE);
	else
		for (int i = 0; i < MAX(paths, 1); i++)
			if (!run_file(paths ? argv[i] : "-", &header))
				return 1;
	flush_answers();
	return 0;
}
