package dev.plyboard.go.player;

/** What is believed of a move before it is tried, as so many imagined wins and losses. */
record Prior(int move, int wins, int losses) {}
