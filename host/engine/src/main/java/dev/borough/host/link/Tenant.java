package dev.borough.host.link;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A mod's class loader, as the JDK's substitutes know it. It has no parent to ask. */
public abstract class Tenant extends ClassLoader {
    /** Starts the name of each, which is how a stack frame tells its mod. */
    static final String PREFIX = "mod:";

    static {
        registerAsParallelCapable();
    }

    public final String mod;
    public final ModLog log;
    private @Nullable Thread thread;

    protected Tenant(String mod, Consumer<String> sink) {
        super(PREFIX + mod, null);
        this.mod = mod;
        log = new ModLog(mod, sink);
    }

    /** For rewritten code, which passes its own class. */
    public static Tenant of(Class<?> own) {
        return (Tenant) own.getClassLoader();
    }

    /** One of the mod's own files, by its path in the jar. The caller must not change it. */
    public abstract byte @Nullable [] file(String path);

    /** Whether the mod's code could have used the class directly. The name has slashes. */
    public abstract boolean mayFind(String className);

    /** What the mod takes for the current thread. It is never started. */
    public synchronized Thread thread() {
        if (thread == null) thread = new Thread(null, null, "main", 0, false);
        return thread;
    }
}
