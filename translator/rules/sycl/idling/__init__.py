"""Keeps threads that would skip a barrier or a shuffle on their way to it, doing nothing."""
