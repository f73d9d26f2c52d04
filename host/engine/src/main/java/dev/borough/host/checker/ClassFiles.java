package dev.borough.host.checker;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;

/** Picks out and parses a mod's classes. There is one view of them: versioned entries are never read or defined. */
final class ClassFiles {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int VERSION_OFFSET = 44;

    private ClassFiles() {}

    /** By entry name, in order. Whatever cannot be a class of this mod is reported. */
    static List<ClassNode> parse(SortedMap<String, byte[]> entries, Findings findings) {
        List<ClassNode> classes = new ArrayList<>();
        entries.forEach((path, bytes) -> {
            if (!path.endsWith(".class") || path.startsWith("META-INF/") || path.endsWith("module-info.class")) return;
            if (Platform.isApi(path)) findings.warnOfBundledApi();
            else
                parse(path, bytes, findings)
                        .filter(type -> isAdmissible(path, type, findings))
                        .ifPresent(classes::add);
        });
        return classes;
    }

    private static Optional<ClassNode> parse(String path, byte[] bytes, Findings findings) {
        try {
            ByteBuffer header = ByteBuffer.wrap(bytes);
            if (header.getInt(0) != MAGIC) throw new IllegalArgumentException();
            int needs = header.getChar(6) - VERSION_OFFSET;
            int running = Runtime.version().feature();
            if (needs > running) {
                findings.refuseFile(
                        path,
                        "was compiled for Java " + needs + ", and this is Java " + running,
                        "run Borough on Java " + needs + ", or build the mod with --release 17");
                return Optional.empty();
            }
            ClassNode type = new ClassNode();
            new ClassReader(bytes).accept(type, 0);
            requireNonNull(type.name);
            return Optional.of(type);
        } catch (RuntimeException | StackOverflowError e) {
            unreadable(path, findings);
            return Optional.empty();
        }
    }

    static void unreadable(String path, Findings findings) {
        findings.refuseFile(path, "has a damaged class file", "build or download the mod again");
    }

    private static boolean isAdmissible(String path, ClassNode type, Findings findings) {
        String name = type.name.replace('/', '.');
        if (Platform.isHost(type.name) || Platform.isHost(path)) {
            findings.add(type.name, HostInternals.objection("has its own " + name), new Sites(type).at(null, 0));
        } else if (!path.equals(type.name + ".class") || type.name.contains(".")) {
            findings.refuseFile(
                    path,
                    "has the class " + name + " under another name",
                    "put it at " + type.name + ".class, or remove it");
        } else if (Platform.isJdk(type.name)) {
            findings.refuseFile(
                    path, "has the class " + name + " in a package of the JDK", "move it to the mod's own package");
        } else {
            return true;
        }
        return false;
    }
}
