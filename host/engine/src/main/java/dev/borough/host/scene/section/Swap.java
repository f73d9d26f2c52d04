package dev.borough.host.scene.section;

import static java.util.Objects.requireNonNull;

import dev.borough.host.scene.codec.Block;
import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The blocks of the sections that are not loaded, in a temporary file. Where that cannot be written they stay in memory.
 * The file is not a channel, which an interrupt would close with the only copy in it.
 */
public final class Swap implements AutoCloseable {
    /** A section's room in the file, which it keeps for the next time. */
    private static final class Shelf {
        long offset;
        long capacity;
        List<Integer> lengths = List.of();

        @Nullable
        List<byte[]> inMemory;
    }

    private final Map<Section, Shelf> shelves = new HashMap<>();
    private @Nullable RandomAccessFile file;
    private @Nullable File undeleted;
    private long end;

    public synchronized void put(Section section, List<byte[]> blocks) {
        Shelf shelf = shelves.computeIfAbsent(section, key -> new Shelf());
        shelf.lengths = blocks.stream().map(block -> block.length).toList();
        long size = blocks.stream().mapToLong(block -> block.length).sum();
        if (size > shelf.capacity) {
            shelf.offset = end;
            shelf.capacity = size + size / 4;
            end += shelf.capacity;
        }
        try {
            file().seek(shelf.offset);
            for (byte[] block : blocks) file().write(block);
            shelf.inMemory = null;
        } catch (IOException e) {
            shelf.inMemory = blocks;
        }
    }

    public synchronized List<Integer> lengths(Section section) {
        return requireNonNull(shelves.get(section)).lengths;
    }

    /** Fails rather than give a block that has changed. */
    public synchronized List<byte[]> get(Section section) throws IOException {
        Shelf shelf = requireNonNull(shelves.get(section));
        if (shelf.inMemory != null) return shelf.inMemory;
        List<byte[]> blocks = shelf.lengths.stream().map(byte[]::new).toList();
        file().seek(shelf.offset);
        for (byte[] block : blocks) {
            file().readFully(block);
            if (!Block.isSound(block)) throw new IOException("the temporary file of unloaded sections is damaged");
        }
        return blocks;
    }

    private RandomAccessFile file() throws IOException {
        if (file != null) return file;
        File path = Files.createTempFile("borough", ".swap").toFile();
        file = new RandomAccessFile(path, "rw");
        // Where an open file can be deleted, not even a kill leaves it behind.
        if (!path.delete()) undeleted = path;
        return file;
    }

    @Override
    public synchronized void close() {
        try {
            if (file != null) file.close();
            if (undeleted != null) Files.deleteIfExists(undeleted.toPath());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
