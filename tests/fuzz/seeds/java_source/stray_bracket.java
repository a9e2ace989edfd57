class Game {
    int a = 1 ], b[] = {1, 2};
    int ], c[] = {3};
}
