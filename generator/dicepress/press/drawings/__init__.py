"""Geometry for the shapes that views describe. Words stay in the HTML, laid over the drawing."""
