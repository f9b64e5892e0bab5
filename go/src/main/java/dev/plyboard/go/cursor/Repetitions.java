package dev.plyboard.go.cursor;

import java.util.Arrays;

/**
 * The situations of a game so far, as a stack of 64-bit hashes with a table that counts them. The table probes
 * linearly, and needs no tombstones because entries leave in the reverse of the order in which they came.
 */
final class Repetitions {
    private static final long WHITE_TO_MOVE = 0x9E3779B97F4A7C15L;

    private long[] stack = new long[64];
    private int size;
    private long[] keys = new long[4 * stack.length];
    private int[] counts = new int[keys.length];

    /** The key of a situation, from the hash of its stones. */
    static long key(long stones, int toMove) {
        return stones ^ (WHITE_TO_MOVE & -toMove);
    }

    int count(long key) {
        return counts[slotOf(key)];
    }

    void push(long key) {
        if (size == stack.length) {
            grow();
        }
        stack[size++] = key;
        enter(key);
    }

    void pop() {
        counts[slotOf(stack[--size])]--;
    }

    private void enter(long key) {
        int slot = slotOf(key);
        keys[slot] = key;
        counts[slot]++;
    }

    private int slotOf(long key) {
        int mask = keys.length - 1;
        int slot = (int) key & mask;
        while (counts[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        stack = Arrays.copyOf(stack, 2 * size);
        keys = new long[4 * stack.length];
        counts = new int[keys.length];
        for (int i = 0; i < size; i++) {
            enter(stack[i]);
        }
    }
}
