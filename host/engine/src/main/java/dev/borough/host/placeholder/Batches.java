package dev.borough.host.placeholder;

import dev.borough.host.ecs.storage.Chunk;
import dev.borough.host.ecs.storage.Storage;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;

/** Pairs a list of rows with the rows that storage places for them, which may lie in two chunks. */
final class Batches implements Storage.Placed {
    interface Filler {
        /** @param done how many of the list's rows came before these */
        void fill(int[] rows, int done, Chunk target, int[] targets, int count);
    }

    private final IntArrayList rows;
    private final Filler filler;
    private int done;

    Batches(IntArrayList rows, Filler filler) {
        this.rows = rows;
        this.filler = filler;
    }

    @Override
    public void accept(Chunk target, int from, int count) {
        int[] sources = done == 0 ? rows.elements() : Arrays.copyOfRange(rows.elements(), done, done + count);
        int[] targets = from == 0 ? Storage.ALL_ROWS : Arrays.copyOfRange(Storage.ALL_ROWS, from, from + count);
        filler.fill(sources, done, target, targets, count);
        done += count;
    }
}
