"""Does what the first word of its input says."""
from __future__ import annotations
import os, sys, time

def depth(left):
    return depth(left - 1) + 1 if left else 0

sys.setrecursionlimit(10**6)
word = input()
blocks = []
while word == "spin": pass
if word == "sleep": time.sleep(600)
while word == "flood": print("flood flood flood")
while word == "eat": blocks.append([1] * 100000)
if word == "crash": blocks[1]
if word == "recurse": print(depth(100000)); quit()
if word == "greet": print("구슬"); exit()
if word == "stray": os.system("sleep 600 & echo $!")
