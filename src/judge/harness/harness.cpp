// Calls a program's solution on each board of cases.txt, and writes each answer to answers.txt.
#undef main

#include <cstdio>
#include <cstdlib>
#include <exception>
#include <string>
#include <vector>

#ifndef _WIN32
#include <pthread.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

std::string sacheon_call(int m, int n, std::vector<std::string> board);

namespace {

// No right answer is anywhere near as long.
const std::size_t kMaxTextLength = 1000;

std::FILE* answers;

void write_line(char sign, const std::string& text) {
    std::fputc(sign, answers);
    for (unsigned char byte : text.substr(0, kMaxTextLength)) std::fprintf(answers, "%02x", byte);
    std::fputc('\n', answers);
    std::fflush(answers);
}

#ifdef _WIN32
void confine() { std::freopen("NUL", "r", stdin); }
#else
int lifeline;

void* end_with_parent(void*) {
    char byte;
    if (read(lifeline, &byte, 1) <= 0) kill(0, SIGKILL);
    return nullptr;
}

void confine() {
    const rlimit memory = {1UL << 30, 1UL << 30};
    const rlimit file_size = {1UL << 26, 1UL << 26};
    const rlimit no_core = {0, 0};
    lifeline = dup(STDIN_FILENO);
    std::freopen("/dev/null", "r", stdin);
    pthread_t thread;
    pthread_create(&thread, nullptr, end_with_parent, nullptr);
    setrlimit(RLIMIT_AS, &memory);
    setrlimit(RLIMIT_FSIZE, &file_size);
    setrlimit(RLIMIT_CORE, &no_core);
}
#endif

// This runs before the program's own globals are made.
__attribute__((constructor(101))) void start() {
    confine();
    answers = std::fopen("answers.txt", "ab");
    write_line('+', "");
}

}  // namespace

int main() {
    std::FILE* cases = std::fopen("cases.txt", "rb");
    int m, n;
    while (std::fscanf(cases, "%d %d", &m, &n) == 2) {
        std::vector<std::string> board;
        char row[257];
        for (int r = 0; r < m && std::fscanf(cases, "%256s", row) == 1; r++) board.push_back(row);
        try {
            write_line('=', sacheon_call(m, n, board));
        } catch (const std::exception& error) {
            write_line('!', error.what());
            break;
        }
    }
    std::_Exit(0);
}
