// Right. Two of its globals have the names of C functions that only libc++ declares here.
#include <iostream>
#include <vector>
#include <string>
#include <queue>
using namespace std;
int n, m, index, y1; vector<string> g;
int dy[4]={0,0,1,-1}, dx[4]={1,-1,0,0};
bool vis[10][10][10][10];
struct S{int ry,rx,by,bx,c;};
int roll(int&y,int&x,int d){int k=0;while(g[y][x]!='O'&&g[y+dy[d]][x+dx[d]]!='#'){y+=dy[d];x+=dx[d];k++;}return k;}
int main(){
  cin>>n>>m; g.resize(n); S s{0,0,0,0,0};
  for(int i=0;i<n;i++) cin>>g[i];
  for(int i=0;i<n;i++) for(int j=0;j<m;j++){
    if(g[i][j]=='R'&&!s.ry) s.ry=i,s.rx=j;
    if(g[i][j]=='B'&&!s.by) s.by=i,s.bx=j;
  }
  queue<S> q; q.push(s);
  while(!q.empty()){ S c=q.front(); q.pop(); if(c.c>=10) break;
    for(int d=0;d<4;d++){ S t=c; t.c++; int a=roll(t.ry,t.rx,d), b=roll(t.by,t.bx,d);
      if(g[t.by][t.bx]=='O') continue;
      if(g[t.ry][t.rx]=='O'){cout<<t.c;return 0;}
      if(t.ry==t.by&&t.rx==t.bx){ if(a>b) t.ry-=dy[d],t.rx-=dx[d]; else t.by-=dy[d],t.bx-=dx[d]; }
      if(!vis[t.ry][t.rx][t.by][t.bx]){vis[t.ry][t.rx][t.by][t.bx]=1;q.push(t);} } }
  cout<<-1;
}
