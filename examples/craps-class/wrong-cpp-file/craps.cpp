// I took this course last year, when it was in C++
#include <cstdlib>
#include <iostream>
int rollDie() { return rand() % 6 + 1; }
int main() {
    int games;
    std::cout << "Enter the number of games to play -> ";
    std::cin >> games;
    for (int i = 1; i <= games; i++) std::cout << "Game " << i << (rollDie() + rollDie() == 7 ? " win\n" : " lose\n");
}
