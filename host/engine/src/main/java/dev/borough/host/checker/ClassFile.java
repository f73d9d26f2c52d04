package dev.borough.host.checker;

import dev.borough.api.Mod;
import dev.borough.host.checker.rules.Objection;
import dev.borough.host.checker.scope.Outline;
import dev.borough.host.checker.scope.Platform;
import dev.borough.host.checker.scope.Scope;
import dev.borough.host.problem.Code;
import java.nio.ByteBuffer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** One of a mod's classes, whose heading has been read. */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record ClassFile(byte[] bytes, ClassReader reader, Outline outline) {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int VERSION_OFFSET = 44;
    private static final int PREVIEW = 0xFFFF;

    /** A file cannot be a class of this mod. */
    static final class Refusal extends RuntimeException {
        final Objection objection;

        Refusal(Objection objection) {
            super(null, null, false, false);
            this.objection = objection;
        }

        Refusal(String deed, String fix) {
            this(new Objection(Code.BAD_CLASS, deed, fix));
        }
    }

    /** There is one view of a mod's classes: versioned entries are never read or defined. */
    static boolean isAt(String path) {
        return path.endsWith(".class") && !path.startsWith("META-INF/") && !path.endsWith("module-info.class");
    }

    static ClassFile read(String path, byte[] bytes, Scope scope) {
        requireVersion(ByteBuffer.wrap(bytes));
        ClassReader reader = new ClassReader(bytes);
        Outline outline = Outline.of(reader, scope);
        String name = outline.name.replace('/', '.');
        if (Platform.isHost(outline.name) || Platform.isHost(path))
            throw new Refusal(Objection.toHost("has its own " + name));
        if (!path.equals(outline.name + ".class") || outline.name.contains("."))
            throw new Refusal(
                    "has the class " + name + " under another name",
                    "put it at " + outline.name + ".class, or remove it");
        if (Platform.isJdk(outline.name))
            throw new Refusal("has the class " + name + " in a package of the JDK", "move it to the mod's own package");
        return new ClassFile(bytes, reader, outline);
    }

    private static void requireVersion(ByteBuffer header) {
        if (header.getInt(0) != MAGIC) throw new IllegalArgumentException();
        int needs = header.getChar(6) - VERSION_OFFSET;
        int running = Runtime.version().feature();
        if (needs > running)
            throw new Refusal(
                    "was compiled for Java " + needs + ", and this is Java " + running,
                    "run Borough on Java " + needs + ", or build the mod with --release 17");
        if (header.getChar(4) == PREVIEW)
            throw new Refusal("was compiled with preview features", "build it without --enable-preview");
    }

    boolean isMod() {
        return (outline.access & Opcodes.ACC_ABSTRACT) == 0
                && outline.supertypes.contains(Type.getInternalName(Mod.class));
    }
}
