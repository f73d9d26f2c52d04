package dev.borough.host.link;

import dev.borough.api.ecs.CommandBuffer;
import dev.borough.api.ecs.Entity;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;

/**
 * A place in a mod that calls {@code create} or {@code add} on a command buffer. Once it is busy, it gets code of its
 * own for the classes that it passes. The JIT compiler inlines that, so the values are never allocated.
 */
public final class CommandSite extends MutableCallSite {
    /** Making the shortcut takes as long as some thousands of calls. */
    private static final int BUSY = 4000;

    private final MethodHandle general;
    private int calls;

    /** A command buffer that can make shortcuts. */
    public interface Shortcuts {
        /** Does what {@code general} does, faster for arguments like these, of which the first is this buffer. */
        MethodHandle shortcut(MethodHandle general, Object[] arguments);
    }

    private CommandSite(MethodHandle general) {
        super(general);
        this.general = general;
    }

    /** The bootstrap method. A {@code create} is given its components one by one. */
    public static CallSite link(MethodHandles.Lookup caller, String name, MethodType type)
            throws ReflectiveOperationException {
        MethodType declared = name.equals("create")
                ? MethodType.methodType(Entity.class, Object[].class)
                : type.dropParameterTypes(0, 1);
        MethodHandle method = MethodHandles.publicLookup().findVirtual(CommandBuffer.class, name, declared);
        CommandSite site = new CommandSite(
                name.equals("create") ? method.asCollector(Object[].class, type.parameterCount() - 1) : method);
        MethodHandle count =
                MethodHandles.lookup().bind(site, "count", MethodType.methodType(void.class, Object[].class));
        site.setTarget(MethodHandles.foldArguments(
                site.general,
                count.asCollector(Object[].class, type.parameterCount()).asType(type.changeReturnType(void.class))));
        return site;
    }

    /** Threads may race here, which at worst makes the shortcut twice. */
    void count(Object[] arguments) {
        if (++calls < BUSY) return;
        // If this call is about to be refused, the site stays general.
        setTarget(general);
        if (arguments[0] instanceof Shortcuts buffer) setTarget(buffer.shortcut(general, arguments));
    }
}
