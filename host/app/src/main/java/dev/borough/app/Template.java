package dev.borough.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** The files of a new mod, by path: those of the example {@code starter}, under another id. */
final class Template {
    /** The example's package, in code and in paths; its id; and the place of the SDK's version. */
    private static final Pattern BLANKS = Pattern.compile("mods[./]starter|starter|SDK_VERSION");

    private final Path home;
    private final String id;
    private final String packageName;

    Template(Path home, String id) {
        this.home = home;
        this.id = id;
        String plain = id.replace('-', '_');
        packageName = SourceVersion.isName(plain) ? plain : "mod_" + plain;
    }

    Map<String, byte[]> dataOnly() throws IOException {
        return read("data-only", "");
    }

    Map<String, byte[]> project() throws IOException {
        Sdk sdk = new Sdk(home.resolve("sdk"));
        Map<String, byte[]> files = read("project", sdk.version);
        sdk.repository().forEach((path, bytes) -> files.put("sdk/" + path, bytes));
        return files;
    }

    private Map<String, byte[]> read(String kind, String sdkVersion) throws IOException {
        Path root = home.resolve("template").resolve(kind);
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(root)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                String path = root.relativize(file).toString().replace(File.separatorChar, '/');
                files.put(
                        fill(path, sdkVersion),
                        fill(Files.readString(file), sdkVersion).getBytes(UTF_8));
            }
        }
        return files;
    }

    private String fill(String text, String sdkVersion) {
        return BLANKS.matcher(text).replaceAll(blank -> switch (blank.group()) {
            case "starter" -> id;
            case "SDK_VERSION" -> sdkVersion;
            default -> blank.group().replace("starter", packageName);
        });
    }
}
