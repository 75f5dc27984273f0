package it

fun twice(n: Int): Int = n * 2

fun stamp(n: Int): Long = n + System.nanoTime()
