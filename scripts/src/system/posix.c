/* system.h for Linux, macOS and their kin. */
#define _DEFAULT_SOURCE
#define _DARWIN_C_SOURCE
#define _XOPEN_SOURCE 700

#include "system.h"

#ifndef _WIN32
#include <dirent.h>
#include <fcntl.h>
#include <iconv.h>
#include <locale.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#include <utime.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#define STACK_FLAG "-Wl,-stack_size,0x10000000"
enum { PEAK_UNITS_PER_KB = 1024 };
#else
#define STACK_FLAG ""
enum { PEAK_UNITS_PER_KB = 1 };
#endif

const System SYSTEM = {.program_suffix = "",
	.folder_marks = "/",
	.list_gap = ":",
	.null_device = "/dev/null",
	.c_compiler = "cc",
	.cpp_compiler = "c++",
	.pythons = {"python3"},
	.stack_flag = STACK_FLAG,
	.static_flag = "",
	.can_enlarge_any_stack = true,
	.shell = POSIX_SHELL};

static const char *own_name; /* the first argument */

/* == The console, and the user == */

bool is_terminal(FILE *stream) { return isatty(fileno(stream)); }
void print_text(const char *text, FILE *stream) { fputs(text, stream); }
bool display_is_korean(void) { return false; }

const char *get_variable(const char *name) {
	const char *value = getenv(name);
	if (!value || *value == '\0')
		return NULL;
	return value;
}

void set_variable(const char *name, const char *value) { setenv(name, value, 1); }

void give_children_utf8(void) {
	const bool has_plain_utf8 = setlocale(LC_CTYPE, "C.UTF-8") != NULL;
	set_variable("LC_ALL", has_plain_utf8 ? "C.UTF-8" : "en_US.UTF-8");
	setlocale(LC_CTYPE, "C");
}

bool decode_cp949(Text *text) {
	iconv_t converter = iconv_open("UTF-8", "CP949");
	if ((intptr_t)converter == -1)
		return false;
	size_t unread = text->length;
	size_t room = 3 * text->length; /* no character of CP949 takes more in UTF-8 */
	char *from = text->bytes;
	char *const decoded = allocate(1, room + 1);
	char *to = decoded;
	const bool valid = iconv(converter, &from, &unread, &to, &room) != (size_t)-1;
	iconv_close(converter);
	if (valid)
		text_set(text, decoded);
	return valid;
}

/* == Files == */

enum { MARKED_TIME = 1000000000 }; /* a second of 2001 */
enum { FOLDER_MODE = 0777, PRIVATE_FILE_MODE = 0600 };

PathKind kind_of_path(const char *path) {
	struct stat status;
	if (stat(path, &status) != 0) {
		const bool is_broken_link = lstat(path, &status) == 0;
		return is_broken_link ? OTHER_FILE : MISSING;
	}
	if (S_ISDIR(status.st_mode))
		return FOLDER;
	if (S_ISREG(status.st_mode))
		return PLAIN_FILE;
	return OTHER_FILE;
}

long long size_of_file(const char *path) {
	struct stat status;
	if (stat(path, &status) != 0)
		return 0;
	return status.st_size;
}

FILE *open_file(const char *path, const char *mode) { return fopen(path, mode); }

bool list_folder(const char *path, List *names) {
	DIR *folder = opendir(path);
	if (!folder)
		return false;
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder))
		if (!equals(entry->d_name, ".") && !equals(entry->d_name, ".."))
			list_add(names, kept("%s", entry->d_name));
	closedir(folder);
	return true;
}

bool make_folder(const char *path) { return mkdir(path, FOLDER_MODE) == 0; }
bool remove_path(const char *path) { return remove(path) == 0; }

void mark_file(const char *path) {
	const struct utimbuf times = {MARKED_TIME, MARKED_TIME};
	utime(path, &times);
}

bool is_marked(const char *path) {
	struct stat status;
	if (stat(path, &status) != 0)
		return false;
	return status.st_mtime == MARKED_TIME;
}

bool is_absolute(const char *path) { return *path == '/'; }

const char *real_path(const char *path) {
	char *found = realpath(path, NULL);
	if (!found)
		return NULL;
	const char *copy = kept("%s", found);
	free(found);
	return copy;
}

const char *own_path(void) {
#ifdef __APPLE__
	char path[4096];
	uint32_t size = sizeof path;
	if (_NSGetExecutablePath(path, &size) == 0)
		return real_path(path);
#endif
	const char *linked = real_path("/proc/self/exe");
	if (!linked && strchr(own_name, '/'))
		return real_path(own_name);
	return linked;
}

bool is_program(const char *path) {
	return kind_of_path(path) == PLAIN_FILE && access(path, X_OK) == 0;
}

const char *make_temporary_folder(void) {
	const char *parent = get_variable("TMPDIR");
	if (!parent)
		parent = "/tmp";
	Text name = {0};
	text_add(&name, "%s/solver.XXXXXX", parent);
	const char *path = NULL;
	if (mkdtemp(name.bytes))
		path = real_path(text_of(&name));
	text_free(&name);
	return path;
}

/* == A keeper ==
 * The system counts a parent's memory in its child's peak. So the commands of a slot are started by
 * a keeper: this program again, freshly started and small. It takes requests from a socket. To each
 * it replies with the id of the command, and later with how that ended.
 *
 * Each command has a process group of its own, whose members are counted and stopped together. */

#define KEEPER_ARGUMENT "--keep-children"

extern char **environ;

enum { STACK_BYTES = 256 << 20 };
enum { NOT_STARTED_STATUS = 127, SIGNAL_STATUS = 128 }; /* as a shell has them */

/* Strings follow it, each with its NUL: the paths, the command's words, and the variables. */
typedef struct {
	size_t bytes;
	int words;
	bool limits_output;
} Request;

enum { INPUT_PATH, OUTPUT_PATH, ERRORS_PATH, FOLDER_PATH, PATHS };

/* Each of these two is false if the other side has gone. */
static bool send_all(int socket, const void *bytes, size_t length) {
	for (size_t done = 0; done < length;) {
		const ssize_t count = write(socket, (const char *)bytes + done, length - done);
		if (count > 0)
			done += (size_t)count;
		else if (errno != EINTR)
			return false;
	}
	return true;
}

static bool receive_all(int socket, void *bytes, size_t length) {
	for (size_t done = 0; done < length;) {
		const ssize_t count = read(socket, (char *)bytes + done, length - done);
		if (count > 0)
			done += (size_t)count;
		else if (count == 0 || errno != EINTR)
			return false;
	}
	return true;
}

static void fail_to_start(const char *name) {
	perror(name);
	_exit(NOT_STARTED_STATUS);
}

static void redirect(int stream, const char *path, int flags) {
	const int fd = open(path, flags, PRIVATE_FILE_MODE);
	if (fd < 0)
		fail_to_start(path);
	if (dup2(fd, stream) < 0)
		fail_to_start(path);
	if (fd != stream)
		close(fd);
}

/* As near to the wanted limit as the system allows. */
static void set_limit(int resource, rlim_t wanted) {
	struct rlimit limit;
	if (getrlimit(resource, &limit) != 0)
		return;
	limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
	setrlimit(resource, &limit);
}

/* In a new child of a keeper. It never returns. */
static void become_command(const Request *request, const char *bytes) {
	List strings = {0};
	List command = {0};
	for (const char *at = bytes; at < bytes + request->bytes; at += strlen(at) + 1)
		list_add(&strings, at);
	assert(request->words > 0 && strings.count > PATHS);
	for (int i = 0; i < request->words; i++)
		list_add(&command, strings.item[PATHS + i]);
	const char *const *path = strings.item;
	environ = (char **)strings.item + PATHS + request->words;

	setpgid(0, 0);
	set_limit(RLIMIT_CORE, 0);
	set_limit(RLIMIT_STACK, STACK_BYTES);
	if (request->limits_output)
		set_limit(RLIMIT_FSIZE, MOST_OUTPUT);
	redirect(STDIN_FILENO, path[INPUT_PATH], O_RDONLY);
	redirect(STDOUT_FILENO, path[OUTPUT_PATH], O_WRONLY | O_CREAT | O_TRUNC);
	if (equals(path[ERRORS_PATH], path[OUTPUT_PATH]))
		dup2(STDOUT_FILENO, STDERR_FILENO);
	else
		redirect(STDERR_FILENO, path[ERRORS_PATH], O_WRONLY | O_CREAT | O_TRUNC);
	if (*path[FOLDER_PATH] && chdir(path[FOLDER_PATH]) != 0)
		fail_to_start(path[FOLDER_PATH]);
	execvp(command.item[0], (char *const *)command.item);
	fail_to_start(command.item[0]);
}

static double in_seconds(struct timeval time) {
	return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

/* All that a keeper does for one request. Its socket is its standard input. */
static bool serve_request(void) {
	Request request;
	if (!receive_all(STDIN_FILENO, &request, sizeof request))
		return false;
	const Scope scope = open_scope();
	char *bytes = allocate(1, request.bytes);
	if (!receive_all(STDIN_FILENO, bytes, request.bytes))
		return false;
	const pid_t child = fork();
	if (child == 0)
		become_command(&request, bytes);
	close_scope(scope);
	if (child < 0)
		return false;
	setpgid(child, child);
	send_all(STDIN_FILENO, &child, sizeof child);

	int status = 0;
	struct rusage used;
	if (wait4(child, &status, 0, &used) != child)
		return false;
	Exit end;
	memset(&end, 0, sizeof end);
	end.has_crashed = WIFSIGNALED(status);
	end.code = end.has_crashed ? WTERMSIG(status) : WEXITSTATUS(status);
	end.usage.seconds = in_seconds(used.ru_utime) + in_seconds(used.ru_stime);
	end.usage.kb = used.ru_maxrss / PEAK_UNITS_PER_KB;
	return send_all(STDIN_FILENO, &end, sizeof end);
}

const char *const *start_system(char **argv) {
	own_name = argv[0];
	if (argv[0] && argv[1] && equals(argv[1], KEEPER_ARGUMENT)) {
		/* Nobody who reads the tool's output should have to wait for a keeper. */
		redirect(STDOUT_FILENO, SYSTEM.null_device, O_WRONLY);
		redirect(STDERR_FILENO, SYSTEM.null_device, O_WRONLY);
		while (serve_request())
			continue;
		_exit(0);
	}
	return (const char *const *)argv;
}

/* == Children == */

typedef struct {
	pid_t keeper; /* 0 if the slot has none yet */
	int socket;
	pid_t group; /* of the command; 0 in a free slot */
	bool has_ended;
} Child;

static Child children[MOST_PROCESSES];

static void signal_children(int number) {
	for (int slot = 0; slot < MOST_PROCESSES; slot++)
		if (children[slot].group != 0)
			kill(-children[slot].group, number);
}

static bool start_keeper(Child *child) {
	const char *program = own_path() ? own_path() : own_name;
	int ends[2];
	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
		return false;
	fcntl(ends[0], F_SETFD, FD_CLOEXEC);
	const pid_t keeper = fork();
	if (keeper == 0) {
		setpgid(0, 0); /* so that Ctrl-C and Ctrl-Z do not reach it */
		dup2(ends[1], STDIN_FILENO);
		close(ends[1]);
		execlp(program, program, KEEPER_ARGUMENT, (char *)NULL);
		fail_to_start(program);
	}
	close(ends[1]);
	if (keeper < 0) {
		close(ends[0]);
		return false;
	}
	*child = (Child){.keeper = keeper, .socket = ends[0]};
	return true;
}

static void stop_keeper(Child *child) {
	kill(child->keeper, SIGKILL);
	waitpid(child->keeper, NULL, 0);
	close(child->socket);
	child->keeper = 0;
}

/* True if its keeper has replied, or has gone. */
static bool has_news(const Child *child) {
	struct pollfd socket = {child->socket, POLLIN, 0};
	return poll(&socket, 1, 0) > 0;
}

/* `strings` ends with NULL. Returns how many it has added. */
static int add_strings(Text *text, const char *const *strings) {
	int count = 0;
	for (; strings[count]; count++)
		text_put(text, strings[count], strlen(strings[count]) + 1);
	return count;
}

bool start_child(int slot, const char *const *command, const Setup *setup) {
	Child *child = &children[slot];
	if (child->keeper != 0 && has_news(child)) /* someone has ended it */
		stop_keeper(child);
	if (child->keeper == 0 && !start_keeper(child))
		return false;

	const char *folder = setup->folder ? setup->folder : "";
	Text strings = {0};
	Request request;
	memset(&request, 0, sizeof request);
	add_strings(
		&strings, (const char *[]){setup->input, setup->output, setup->errors, folder, NULL});
	request.words = add_strings(&strings, command);
	add_strings(&strings, (const char *const *)environ);
	request.bytes = strings.length;
	request.limits_output = setup->seconds > 0;
	const bool is_sent = send_all(child->socket, &request, sizeof request) &&
		send_all(child->socket, text_of(&strings), strings.length);
	text_free(&strings);
	child->has_ended = false;
	errno = EAGAIN; /* a keeper that cannot fork just leaves */
	return is_sent && receive_all(child->socket, &child->group, sizeof child->group);
}

bool collect_child(int slot, Exit *end) {
	Child *child = &children[slot];
	if (!has_news(child))
		return false;
	child->has_ended = receive_all(child->socket, end, sizeof *end);
	if (!child->has_ended) /* the keeper itself was ended */
		*end = (Exit){.has_crashed = true, .code = SIGKILL};
	return true;
}

void stop_child(int slot) {
	Child *child = &children[slot];
	if (child->group == 0)
		return;
	kill(-child->group, SIGKILL);
	child->group = 0;
	if (!child->has_ended) /* its reply is no longer wanted */
		stop_keeper(child);
}

const char *describe_crash(int code) { return kept("signal %d, %s", code, strsignal(code)); }

/* The loader says so on standard error instead. */
bool means_missing_library(int code) {
	(void)code;
	return false;
}

/* == Measures == */

int count_cores(void) { return (int)sysconf(_SC_NPROCESSORS_ONLN); }

double seconds_now(void) {
	struct timespec now;
	clock_gettime(CLOCK_MONOTONIC, &now);
	return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

/* One process of the machine. */
typedef struct {
	long id, group, kb;
	double seconds;
	bool wants_a_core;
} Member;

/* The slot whose command or keeper has that group, or NONE. */
static int slot_of(long group) {
	for (int slot = 0; slot < MOST_PROCESSES; slot++) {
		const Child *child = &children[slot];
		if (child->group != 0 && (child->group == group || child->keeper == group))
			return slot;
	}
	return NONE;
}

/* A run sleeps only while all of its members do, and its keeper too. */
static void add_member(Usage *usage, Member member) {
	const int slot = slot_of(member.group);
	if (slot == NONE)
		return;
	if (member.wants_a_core)
		usage[slot].idleness = 0;
	if (member.id == children[slot].keeper)
		return;
	usage[slot].seconds += member.seconds;
	usage[slot].kb += member.kb;
}

#if defined __linux__ && !defined USE_PS
/* `at` is at the bracket that ends the name, which is the second field of a stat line. */
static void read_fields(const char *at, Member *member) {
	enum { STATE = 3, GROUP = 5, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT = 24 };
	enum { BYTES_PER_KB = 1024 };
	member->wants_a_core = starts_with(at, ") R");
	for (int field = STATE; field <= RESIDENT; field++) {
		at = strchr(at + 1, ' ');
		if (!at)
			return;
		const long value = strtol(at, NULL, 10);
		if (field == GROUP)
			member->group = value;
		if (field >= FIRST_TIME && field <= LAST_TIME)
			member->seconds += (double)value / (double)sysconf(_SC_CLK_TCK);
		if (field == RESIDENT)
			member->kb = value * (sysconf(_SC_PAGESIZE) / BYTES_PER_KB);
	}
}

/* Reads FOLDER/ID/stat, for a process or a thread. All zeros if there is none. */
static Member read_member(const char *folder, const char *id) {
	Member member = {0};
	const bool is_number = *id >= '1' && *id <= '9';
	if (!is_number)
		return member;
	char path[1024];
	snprintf(path, sizeof path, "%s/%s/stat", folder, id);
	FILE *file = fopen(path, "r");
	if (!file)
		return member;
	char line[1024];
	const char *end_of_name = NULL;
	if (fgets(line, sizeof line, file))
		end_of_name = strrchr(line, ')');
	fclose(file);
	member.id = strtol(id, NULL, 10);
	if (end_of_name)
		read_fields(end_of_name, &member);
	return member;
}

static bool has_busy_thread(long id) {
	char path[64];
	snprintf(path, sizeof path, "/proc/%ld/task", id);
	DIR *folder = opendir(path);
	if (!folder)
		return false;
	bool is_busy = false;
	for (const struct dirent *entry = readdir(folder); entry && !is_busy; entry = readdir(folder))
		is_busy = read_member(path, entry->d_name).wants_a_core;
	closedir(folder);
	return is_busy;
}

static void add_all_members(Usage *usage) {
	DIR *folder = opendir("/proc");
	if (!folder)
		return;
	for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
		const pid_t id = (pid_t)strtol(entry->d_name, NULL, 10);
		if (id <= 0 ||
			slot_of(getpgid(id)) == NONE) /* which is far quicker than reading its file */
			continue;
		Member member = read_member("/proc", entry->d_name);
		if (!member.wants_a_core)
			member.wants_a_core = has_busy_thread(member.id);
		add_member(usage, member);
	}
	closedir(folder);
}
#else
static void add_all_members(Usage *usage) {
	enum { COLUMNS = 5, SECONDS_PER_MINUTE = 60 };
	FILE *list =
		popen("LC_ALL=C /bin/ps -A -o pid= -o pgid= -o rss= -o state= -o time= 2>/dev/null", "r");
	if (!list)
		return;
	Member member;
	char state[16];
	char time[32]; /* [HOURS:]MINUTES:SECONDS */
	for (;;) {
		const int fields = fscanf(
			list, "%ld %ld %ld %15s %31s", &member.id, &member.group, &member.kb, state, time);
		if (fields != COLUMNS)
			break;
		member.wants_a_core = state[0] == 'R';
		member.seconds = 0;
		for (const char *part = strtok(time, ":"); part; part = strtok(NULL, ":"))
			member.seconds = SECONDS_PER_MINUTE * member.seconds + strtod(part, NULL);
		add_member(usage, member);
	}
	pclose(list);
}
#endif

void measure_children(Usage *usage) {
	for (int slot = 0; slot < MOST_PROCESSES; slot++)
		usage[slot].idleness = 1;
	add_all_members(usage);
}

/* == Signals == */

static volatile sig_atomic_t interrupted_by;
static int wake_pipe[2] = {NONE, NONE}; /* a signal writes here, to end a wait at once */

/* For a read or write whose failure leaves nothing to do. gcc warns even after a cast to void. */
static void ignore_result(ssize_t result) { (void)result; }

static void set_handler(int number, void (*handler)(int), int flags) {
	struct sigaction action = {.sa_flags = flags};
	action.sa_handler = handler;
	sigaction(number, &action, NULL);
}

static void wake_up(int number) {
	const int saved = errno;
	(void)number;
	ignore_result(write(wake_pipe[1], "", 1));
	errno = saved;
}

static void on_interrupt(int number) {
	interrupted_by = number;
	wake_up(number);
}

/* The terminal pauses only its own group. */
static void on_pause(int number) {
	const int saved = errno;
	signal_children(SIGSTOP);
	set_handler(number, SIG_DFL, 0);
	raise(number); /* returns after `fg` */
	set_handler(number, on_pause, SA_RESTART | SA_NODEFER);
	signal_children(SIGCONT);
	errno = saved;
}

/* One that is ignored, as under nohup, stays so. */
static void handle(int number, void (*handler)(int), int flags) {
	struct sigaction before;
	sigaction(number, NULL, &before);
	if (before.sa_handler != SIG_IGN)
		set_handler(number, handler, flags);
}

/* Neither end blocks, and no child inherits them. */
static bool make_pipe(int ends[2]) {
	if (pipe(ends) != 0)
		return false;
	for (int end = 0; end < 2; end++) {
		fcntl(ends[end], F_SETFL, O_NONBLOCK);
		fcntl(ends[end], F_SETFD, FD_CLOEXEC);
	}
	return true;
}

void defer_interrupts(void) {
	static const int INTERRUPTS[] = {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE};
	const bool is_deferred = wake_pipe[0] != NONE;
	if (is_deferred)
		return;
	if (!make_pipe(wake_pipe))
		return;
	for (int i = 0; i < COUNT(INTERRUPTS); i++)
		handle(INTERRUPTS[i], on_interrupt, 0);
	handle(SIGTSTP, on_pause, SA_RESTART | SA_NODEFER);
	handle(SIGXFSZ, wake_up, SA_RESTART); /* the write then fails, as on a full disk */
	set_handler(SIGCHLD, SIG_DFL, 0); /* a keeper could not wait if this were ignored */
}

void wait_for_children(int milliseconds) {
	struct pollfd watched[1 + MOST_PROCESSES] = {{wake_pipe[0], POLLIN, 0}};
	nfds_t count = 1;
	for (int slot = 0; slot < MOST_PROCESSES; slot++) {
		if (children[slot].group != 0) {
			watched[count] = (struct pollfd){children[slot].socket, POLLIN, 0};
			count++;
		}
	}
	char signals[64];
	if (poll(watched, count, milliseconds) > 0 && watched[0].revents)
		ignore_result(read(wake_pipe[0], signals, sizeof signals));
}

void exit_if_interrupted(void) {
	if (!interrupted_by)
		return;
	for (int slot = 0; slot < MOST_PROCESSES; slot++)
		stop_child(slot);
	exit(SIGNAL_STATUS + interrupted_by);
}
#endif
