package dev.borough.host.ecs.type;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;

/**
 * A subclass being written with ASM. It gets a class loader of its own, which sees the host and the given classes of any
 * number of mods, and goes when its city does.
 */
public final class Generated {
    private final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final Map<String, Class<?>> visible = new HashMap<>();
    private final Class<?> parent;
    private final Class<?> argument;

    /** @param argument the type of the one parameter of the parent's constructor */
    public Generated(Class<?> parent, Class<?> argument, Collection<Class<?>> classes) {
        this.parent = parent;
        this.argument = argument;
        for (Class<?> type : classes) {
            Class<?> other = visible.put(type.getName(), type);
            if (other != null && other != type) {
                throw new IllegalArgumentException("two mods' classes named " + type.getName() + " are in one query");
            }
        }
        String name = Type.getInternalName(parent);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL, name + "$Generated", null, name, null);
        String constructor = "void <init>(" + argument.getTypeName() + ")";
        method(constructor, code -> {
            code.loadThis();
            code.loadArgs();
            code.invokeConstructor(Type.getType(parent), Method.getMethod(constructor));
        });
    }

    /** Adds a public method. The body leaves its result, if any, on the stack. */
    public void method(String signature, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code =
                new GeneratorAdapter(Opcodes.ACC_PUBLIC, Method.getMethod(signature), null, null, writer);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    public Object instantiate(Object value) {
        try {
            return new Loader(parent.getClassLoader(), visible)
                    .define(writer.toByteArray())
                    .getConstructor(argument)
                    .newInstance(value);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static final class Loader extends ClassLoader {
        private final Map<String, Class<?>> visible;

        Loader(ClassLoader host, Map<String, Class<?>> visible) {
            super("generated", host);
            this.visible = visible;
        }

        Class<?> define(byte[] bytes) {
            return defineClass(null, bytes, 0, bytes.length);
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            Class<?> type = visible.get(name);
            return type != null ? type : super.loadClass(name, resolve);
        }
    }
}
