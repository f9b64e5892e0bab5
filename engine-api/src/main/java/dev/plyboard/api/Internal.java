package dev.plyboard.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks what is public only so that Plyboard's own packages can reach each other. It may change or
 * go in any release, so do not use it in a plugin or a program.
 *
 * <p>On a type it covers the type's members and nested types. On a package it covers every type in
 * that package, but not its subpackages.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PACKAGE, ElementType.TYPE, ElementType.CONSTRUCTOR, ElementType.METHOD, ElementType.FIELD})
public @interface Internal {}
