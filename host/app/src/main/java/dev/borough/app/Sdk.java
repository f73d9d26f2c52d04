package dev.borough.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The distribution's jars, sources and POMs as a Maven repository. Maven never fetches a version twice from one, so an
 * unreleased build takes a version made from its content.
 */
final class Sdk {
    private static final String PARENT = "borough-";
    private static final String SNAPSHOT = "-SNAPSHOT";

    final String version;

    private final String built;
    private final Map<String, byte[]> files = new TreeMap<>();

    /** @param folder has the files under their Maven names */
    Sdk(Path folder) throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            for (Path file : all.toList()) files.put(file.getFileName().toString(), Files.readAllBytes(file));
        }
        String parent = files.keySet().stream()
                .filter(name -> name.startsWith(PARENT))
                .findFirst()
                .orElseThrow();
        built = parent.substring(PARENT.length(), parent.lastIndexOf('.'));
        version = built.replace(SNAPSHOT, "-dev-" + sha1(files.values()).substring(0, 12));
    }

    /** By path. */
    Map<String, byte[]> repository() {
        Map<String, byte[]> repository = new TreeMap<>();
        files.forEach((name, bytes) -> {
            String artifact = name.substring(0, name.indexOf("-" + built));
            String path = String.join("/", "dev/borough", artifact, version, name.replace(built, version));
            byte[] content = name.endsWith(".pom")
                    ? new String(bytes, UTF_8).replace(built, version).getBytes(UTF_8)
                    : bytes;
            repository.put(path, content);
            repository.put(path + ".sha1", sha1(List.of(content)).getBytes(UTF_8));
        });
        return repository;
    }

    private static String sha1(Collection<byte[]> contents) {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-1");
            contents.forEach(digest::update);
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
