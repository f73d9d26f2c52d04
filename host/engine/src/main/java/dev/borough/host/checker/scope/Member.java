package dev.borough.host.checker.scope;

import org.objectweb.asm.Handle;

/** A field or method, as an instruction names it. Its owner may only inherit it. */
public record Member(String owner, String name, String descriptor) {
    public static Member of(Handle handle) {
        return new Member(handle.getOwner(), handle.getName(), handle.getDesc());
    }

    public Member in(String type) {
        return new Member(type, name, descriptor);
    }

    public boolean isMethod() {
        return descriptor.startsWith("(");
    }

    public boolean isConstructor() {
        return name.equals("<init>");
    }

    // A record's own two are slow until they have been compiled, and most checks are over by then.
    @Override
    public boolean equals(Object other) {
        return other instanceof Member that
                && name.equals(that.name)
                && descriptor.equals(that.descriptor)
                && owner.equals(that.owner);
    }

    @Override
    public int hashCode() {
        return (owner.hashCode() * 31 + name.hashCode()) * 31 + descriptor.hashCode();
    }

    @Override
    public String toString() {
        String type = owner.replace('/', '.');
        return isConstructor() ? "new " + type : type + "." + name;
    }
}
