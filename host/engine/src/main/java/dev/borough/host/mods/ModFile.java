package dev.borough.host.mods;

import dev.borough.host.problem.Text;
import java.io.DataInputStream;
import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;

/**
 * The files of one mod that the host has a use for, read once from a jar, a zip or a folder.
 *
 * @param entries by path from the mod's top, with slashes
 * @param strays the files that look like data, but are not where data is read from
 */
record ModFile(SortedMap<String, byte[]> entries, List<String> strays) {
    static final String MANIFEST = "mod.json";
    static final String ASSETS = "assets/";
    static final int MOST_ENTRIES = 100_000;
    static final long MOST_BYTES = 512L << 20;

    static final long MOST_ARCHIVE_BYTES = 256L << 20;
    static final long MOST_CLASS_BYTES = 16L << 20;

    /** Text packs to a tenth or so. An archive may unpack to this many times its size, or to the least allowance. */
    private static final int MOST_EXPANSION = 100;

    private static final long LEAST_ALLOWANCE = 32L << 20;

    /** The zip format's encoding for names that are not flagged as UTF-8. */
    private static final Charset ZIP_NAMES = Charset.forName("IBM437");

    /** The file is no mod that can be read. */
    static final class Unreadable extends IOException {
        final String fix;

        Unreadable(String fault, String fix) {
            super(fault);
            this.fix = fix;
        }
    }

    private interface Content {
        byte[] read() throws IOException;
    }

    private record Entry(String path, long size, Content content) {}

    static ModFile read(Path path) throws IOException {
        if (Files.isDirectory(path)) return select(list(path), MOST_BYTES);
        if (!Files.readAttributes(path, BasicFileAttributes.class).isRegularFile()) {
            throw new Unreadable("is not a file or a folder", "remove it");
        }
        if (isManifest(String.valueOf(path.getFileName())))
            throw new Unreadable("is only the manifest of a mod", "name the folder that it is in");
        long size = Files.size(path);
        if (size == 0) throw new Unreadable("is empty", "download or copy it again");
        if (size > MOST_ARCHIVE_BYTES) throw tooLarge("is larger than " + megabytes(MOST_ARCHIVE_BYTES));
        try (ZipFile zip = open(path)) {
            if (zip.size() > MOST_ENTRIES) throw tooMany();
            // Entries that overlap would have the same bytes inflated again and again.
            if (zip.stream()
                            .mapToDouble(entry -> Math.abs((double) entry.getCompressedSize()))
                            .sum()
                    > (double) size) throw new ZipException();
            return select(
                    zip.stream()
                            .map(entry -> new Entry(pathOf(entry), entry.getSize(), () -> inflate(zip, entry)))
                            .toList(),
                    size);
        } catch (ZipException | EOFException | IllegalArgumentException e) {
            throw new Unreadable("is cut off, damaged or not a zip archive", "download or copy it again");
        }
    }

    private static ZipFile open(Path path) throws IOException {
        try {
            return new ZipFile(path.toFile(), ZIP_NAMES);
        } catch (OutOfMemoryError e) {
            // It reads the whole list of entries, in one array, before it can be asked how long that is.
            throw tooMany();
        }
    }

    private static String pathOf(ZipEntry entry) {
        String path = entry.getName().replace('\\', '/');
        return path.startsWith("./") ? path.substring(2) : path;
    }

    private static List<Entry> list(Path folder) throws IOException {
        List<Entry> entries = new ArrayList<>();
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file :
                    walk.filter(Files::isRegularFile).limit(MOST_ENTRIES + 1).toList()) {
                String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
                entries.add(new Entry(path, Files.size(file), () -> Files.readAllBytes(file)));
            }
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
        if (entries.size() > MOST_ENTRIES) throw tooMany();
        return entries;
    }

    private static Unreadable tooMany() {
        return tooLarge("has more than " + Text.count(MOST_ENTRIES, "file"));
    }

    private static Unreadable tooLarge(String fault) {
        return new Unreadable(fault, "split it into several mods");
    }

    private static String megabytes(long bytes) {
        return (bytes >> 20) + " MB";
    }

    private static void requireRoom(List<Entry> wanted, long packed) throws Unreadable {
        if (wanted.stream().anyMatch(entry -> entry.size < 0 || entry.size > MOST_BYTES))
            throw tooLarge("unpacks to more than " + megabytes(MOST_BYTES));
        long size = wanted.stream().mapToLong(Entry::size).sum();
        if (size > MOST_BYTES) throw tooLarge("unpacks to more than " + megabytes(MOST_BYTES));
        if (size > Math.max(LEAST_ALLOWANCE, MOST_EXPANSION * packed))
            throw tooLarge("unpacks to more than " + MOST_EXPANSION + " times its size");
        if (wanted.stream().anyMatch(entry -> entry.size > MOST_CLASS_BYTES && entry.path.endsWith(".class")))
            throw tooLarge("has a class of more than " + megabytes(MOST_CLASS_BYTES));
        if (size > Runtime.getRuntime().maxMemory() / 3)
            throw new Unreadable(
                    "unpacks to " + megabytes(size) + ", which is over a third of Java's memory",
                    "give Java more, as in BOROUGH_JAVA_OPTIONS=-Xmx4g");
    }

    /** A library's thousands of classes are inflated on all cores. */
    private static List<byte[]> contents(List<Entry> entries) throws IOException {
        try {
            return (entries.size() < 64 ? entries.stream() : entries.parallelStream())
                    .map(entry -> {
                        try {
                            return entry.content.read();
                        } catch (IOException e) {
                            throw new UncheckedIOException(e);
                        }
                    })
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Reads no more than the declared size, which has been counted against the limit. ZipFile checks no checksum. */
    private static byte[] inflate(ZipFile zip, ZipEntry entry) throws IOException {
        try (InputStream in = zip.getInputStream(entry)) {
            byte[] bytes = new byte[(int) entry.getSize()];
            new DataInputStream(in).readFully(bytes);
            CRC32 checksum = new CRC32();
            checksum.update(bytes);
            if (checksum.getValue() != entry.getCrc() || in.read() >= 0) throw new ZipException();
            return bytes;
        }
    }

    private static ModFile select(List<Entry> all, long packed) throws IOException {
        List<Entry> files = all.stream()
                .filter(entry -> !entry.path.endsWith("/") && !isLitter(entry.path))
                .toList();
        String top = topFolder(files);
        // A library may look for any file of its own.
        boolean hasCode = files.stream().anyMatch(entry -> entry.path.endsWith(".class"));
        List<Entry> wanted = files.stream()
                .filter(entry -> entry.path.startsWith(top))
                .map(entry -> new Entry(entry.path.substring(top.length()), entry.size, entry.content))
                .filter(entry -> isManifest(entry.path)
                        || (hasCode && !entry.path.startsWith("META-INF/"))
                        || isJsonIn("data/", entry.path)
                        || isJsonIn("maps/", entry.path)
                        || isJsonIn("lang/", entry.path)
                        || entry.path.startsWith(ASSETS))
                .toList();
        requireRoom(wanted, packed);
        Iterator<byte[]> contents = contents(wanted).iterator();
        SortedMap<String, byte[]> entries = new TreeMap<>();
        for (Entry entry : wanted) {
            if (entries.put(isManifest(entry.path) ? MANIFEST : entry.path, contents.next()) != null) {
                throw new Unreadable("holds " + Text.quote(entry.path) + " twice", "build it again, with one of them");
            }
        }
        return new ModFile(
                entries,
                files.stream()
                        .map(Entry::path)
                        .filter(path -> path.startsWith(top) && path.contains(".json"))
                        .map(path -> path.substring(top.length()))
                        .filter(path -> !isManifest(path) && !entries.containsKey(path))
                        .sorted()
                        .toList());
    }

    /** Empty, or the one folder that everything is in, as a file manager zips it. */
    private static String topFolder(List<Entry> files) throws Unreadable {
        if (files.stream().anyMatch(entry -> isManifest(entry.path))) return "";
        List<String> tops = files.stream()
                .filter(entry -> isManifest(entry.path.substring(entry.path.indexOf('/') + 1)))
                .map(entry -> entry.path.substring(0, entry.path.indexOf('/') + 1))
                .distinct()
                .toList();
        if (tops.size() == 1) return tops.get(0);
        if (tops.size() > 1)
            throw new Unreadable("holds several mods", "name each of them, or put each in the mods folder, by itself");
        if (files.stream().anyMatch(entry -> ModFolder.isArchive(entry.path))) {
            throw new Unreadable(
                    "has no mod.json, but holds archives", "take out the mod's own jar or zip, and use that");
        }
        throw new Unreadable("has no mod.json, so it is not a Borough mod", "remove it, or add a mod.json at its top");
    }

    /** What operating systems and tools leave about. */
    static boolean isLitter(String path) {
        String enclosed = "/" + path + "/";
        return enclosed.contains("/.") || enclosed.contains("/__MACOSX/");
    }

    private static boolean isManifest(String path) {
        return path.equalsIgnoreCase(MANIFEST);
    }

    static boolean isJsonIn(String folder, String path) {
        String lower = path.toLowerCase(Locale.ROOT);
        return lower.startsWith(folder) && lower.endsWith(".json");
    }

    boolean hasSameContent(ModFile other) {
        return entries.keySet().equals(other.entries.keySet())
                && entries.keySet().stream()
                        .allMatch(path -> Arrays.equals(entries.get(path), other.entries.get(path)));
    }
}
